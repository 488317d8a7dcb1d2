// Controls that several screens use.

import { button, clamp, element } from "../../../src/render/player/dom.js";
import type { View } from "../protocol.ts";
import { Refusal } from "../library.ts";
import { messageOf } from "./notices.ts";

export const row = (...children: (Node | string)[]): HTMLElement =>
  element("div", { className: "row" }, ...children);

export function primary(name: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(name, onclick), { className: "primary" });
}

export const homeButton = (onclick: () => void): HTMLElement =>
  button("All boards", onclick, "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z");

export const undoButton = (onclick: () => void): HTMLElement =>
  button("Undo", onclick, "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");

export function chip(name: string, isChosen: boolean, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(name, onclick), { ariaPressed: String(isChosen) });
}

export function field(name: string, control: HTMLElement): HTMLElement {
  return element("label", { className: "field" }, element("span", {}, name), control);
}

export function choice(
  name: string,
  options: Record<string, string>,
  value: string,
  onChange: (value: string) => void,
): HTMLElement {
  const items = Object.entries(options).map(([key, text]) =>
    element("option", { value: key, selected: key === value }, text),
  );
  const select = element("select", { name, onchange: () => onChange(select.value) }, ...items);
  return field(name, select);
}

export function textField(
  name: string,
  value: string,
  onChange: (value: string) => void,
): HTMLElement {
  const input = element("input", {
    name,
    value,
    autocomplete: "off",
    autocapitalize: "off",
    onchange: () => onChange(input.value),
  });
  return field(name, input);
}

export function toggle(
  name: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLElement {
  const input = element("input", {
    name,
    type: "checkbox",
    checked,
    onchange: () => onChange(input.checked),
  });
  return field(name, input);
}

export function stepper(
  name: string,
  value: number,
  [least, most]: [number, number],
  onChange: (value: number) => void,
): HTMLElement {
  const input = element("input", {
    name,
    type: "number",
    inputMode: "numeric",
    ariaLabel: name,
    value: String(value),
  });
  const set = (wanted: number): void => {
    if (!Number.isNaN(wanted)) value = clamp(Math.round(wanted), least, most);
    input.value = String(value);
    onChange(value);
  };
  input.onchange = () => set(input.valueAsNumber);
  const fewer = button(`${name}: less`, () => set(value - 1), "M6 12h12");
  const more = button(`${name}: more`, () => set(value + 1), "M6 12h12M12 6v12");
  return element(
    "div",
    { className: "field stepper" },
    element("span", {}, name),
    row(fewer, input, more),
  );
}

/** Replaces what a box holds, and keeps the focus on the control of the same name. */
export function refill(box: HTMLElement, ...children: (Node | string | false | undefined)[]): void {
  const nameOf = (control: Element): string | null =>
    control.getAttribute("name") ?? control.ariaLabel ?? control.textContent;
  const focused = box.contains(document.activeElement) ? document.activeElement : null;
  box.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  if (!focused) return;
  const controls = [...box.querySelectorAll<HTMLElement>("button, input, select")];
  (controls.find((control) => nameOf(control) === nameOf(focused)) ?? controls[0])?.focus({
    preventScroll: true,
  });
}

/** Opens a dialog, which is gone once it is closed. */
export function openDialog(title: string, ...content: HTMLElement[]): HTMLDialogElement {
  const close = button("Close", () => dialog.close(), "M6 6l12 12M18 6L6 18");
  const dialog = element(
    "dialog",
    { ariaLabel: title },
    row(element("h2", {}, title), close),
    ...content,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A place to type a puzzle, with the library's complaint below it. */
export class TextBox {
  readonly input = element("textarea", { spellcheck: false, autocapitalize: "off", wrap: "off" });
  readonly #problem = element("pre", { className: "problem", tabIndex: 0, hidden: true });
  readonly element = element(
    "div",
    { className: "text-box" },
    this.input,
    element("div", { role: "alert" }, this.#problem),
  );

  constructor(name: string) {
    this.input.ariaLabel = name;
  }

  clearProblem(): void {
    this.#problem.hidden = true;
    this.input.ariaInvalid = "false";
  }

  /** With `shouldPoint`, the character at fault is selected. */
  showProblem(error: unknown, shouldPoint: boolean): void {
    this.#problem.textContent = messageOf(error);
    this.#problem.hidden = false;
    this.#problem.scrollIntoView({ block: "nearest" });
    if (!shouldPoint || !(error instanceof Refusal) || !error.place) return;
    const [line, column] = error.place;
    const lines = this.input.value.split("\n").slice(0, line);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const offset = [...lines, before].join("\n").length;
    this.input.ariaInvalid = "true";
    this.input.focus();
    this.input.setSelectionRange(offset, offset + 1);
  }
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export function foldedNotes({ lead, rest }: View["notes"]): HTMLElement {
  if (rest === "") return element("p", { className: "notes" }, lead);
  return element("details", { className: "notes" }, element("summary", {}, lead), rest);
}
