// Controls that set a value. Each shows what the user asked for until that has been done or refused,
// and from then on what holds.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { clamp } from "../../../src/render/player/dom.js";
import { complain, dismissNotice } from "./notices.tsx";
import { IconButton } from "./widgets.tsx";

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void | Promise<void>;
}

/** The value to show, and a function that asks for another. */
function useWish<Value>({ value, onChange }: Props<Value>): [Value, (wanted: Value) => void] {
  const [wish, setWish] = useState<{ wanted: Value }>();
  const ask = (wanted: Value): void => {
    const asked = { wanted };
    setWish(asked);
    dismissNotice();
    void Promise.resolve(onChange(wanted))
      .catch(complain)
      .then(() => setWish((latest) => (latest === asked ? undefined : latest)));
  };
  return [wish ? wish.wanted : value, ask];
}

let isPointerDown = false;
addEventListener("pointerdown", () => (isPointerDown = true), true);
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => (isPointerDown = false), true);
}

/**
 * A press elsewhere ends the typing in a field. Were the field taken at once, the screen could change
 * before that press ends, and its click would be lost.
 */
function afterPress(act: () => void): void {
  if (!isPointerDown) return act();
  const ended = new AbortController();
  const onEnd = (): void => {
    ended.abort();
    act();
  };
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, onEnd, { capture: true, signal: ended.signal });
  }
}

/** The properties of an input whose text counts when it is left, on Enter, or when it goes away. */
function useTyping(shown: string, take: (text: string) => void): JSX.IntrinsicElements["input"] {
  const [typed, setTyped] = useState<string>();
  const finish = useRef(() => {});
  finish.current = () => {
    finish.current = () => {};
    if (typed === undefined) return;
    setTyped(undefined);
    if (typed !== shown) take(typed);
  };
  useLayoutEffect(() => () => finish.current(), []);
  return {
    value: typed ?? shown,
    autocomplete: "off",
    onInput: ({ currentTarget }) => setTyped(currentTarget.value),
    onBlur: () => afterPress(() => finish.current()),
    onKeyDown: ({ key }) => key === "Enter" && finish.current(),
  };
}

export function Field({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function TextField(props: Props<string>): JSX.Element {
  const typing = useTyping(...useWish(props));
  return (
    <Field label={props.label}>
      <input name={props.label} autocapitalize="off" {...typing} />
    </Field>
  );
}

/** For text that is valid at every letter, and so counts at once. */
export function LiveTextField({
  label,
  value,
  onChange,
  takesFocus,
}: Props<string> & { takesFocus?: boolean }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    Promise.resolve(onChange(text)).catch(complain);
  };
  return (
    <Field label={label}>
      <input
        name={label}
        autocomplete="off"
        value={typed ?? value}
        autofocus={takesFocus}
        onFocus={({ currentTarget }) => takesFocus && currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
    </Field>
  );
}

export function Toggle(props: Props<boolean>): JSX.Element {
  const [isOn, ask] = useWish(props);
  return (
    <Field label={props.label}>
      <input type="checkbox" name={props.label} checked={isOn} onChange={() => ask(!isOn)} />
    </Field>
  );
}

/** Its value is an index into the options. */
export function Choice(props: Props<number> & { options: string[] }): JSX.Element {
  const [chosen, ask] = useWish(props);
  return (
    <Field label={props.label}>
      <select
        name={props.label}
        value={props.options[chosen]}
        onChange={({ currentTarget }) => ask(currentTarget.selectedIndex)}
      >
        {props.options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </Field>
  );
}

export function Stepper(props: Props<number> & { range: [number, number] }): JSX.Element {
  const { label, range } = props;
  const [number, ask] = useWish(props);
  // A click on a button may come before the screen has caught up with what was typed.
  const latest = useRef(number);
  latest.current = number;
  const set = (wanted: number): void => {
    if (Number.isNaN(wanted)) return;
    latest.current = clamp(Math.round(wanted), ...range);
    ask(latest.current);
  };
  const typing = useTyping(String(number), (text) => set(parseFloat(text)));
  return (
    <div class="field stepper">
      <span>{label}</span>
      <div class="row">
        <IconButton name={`${label}: less`} icon="less" onClick={() => set(latest.current - 1)} />
        <input name={label} aria-label={label} inputMode="numeric" {...typing} />
        <IconButton name={`${label}: more`} icon="more" onClick={() => set(latest.current + 1)} />
      </div>
    </div>
  );
}
