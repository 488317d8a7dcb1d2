// The boards that are kept, each with its picture, its name and how far it has got.

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { stepsIn } from "../board/answers.ts";
import { loadBoard } from "../board/opening.ts";
import { type Entry, type KeptBoard, nameOf, type Work } from "../keep/records.ts";
import { entries } from "../keep/entries.ts";
import { adopt, isOutOfReach, refreshShelf, remove, unreadable } from "../keep/shelf.ts";
import { goTo } from "../routes.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { LiveTextField } from "../ui/fields.tsx";
import { useReply } from "../ui/hooks.ts";
import { attempt, isNoticeShown, note } from "../ui/notices.tsx";
import { thumbnailOfPuzzle } from "../ui/pictures.ts";
import { IconButton } from "../ui/widgets.tsx";
import { counted, matches } from "../ui/words.ts";
import { games } from "./games.ts";

/** So many boards are listed until all are asked for. */
const FEW_BOARDS = 3;

/** It outlasts the screen, so that Back finds the list as it was left. */
const showsAll = signal(false);

/** Those that the notice on show can bring back. */
let removed: KeptBoard[] = [];

function progressOf({ tab, played, isWon, answer }: Work): string {
  const steps = answer ? stepsIn(answer.verdict) : 0;
  if (tab === "picture") return "Picture to check";
  if (isWon) return "Solved by hand";
  if (played.length > 0 && (tab === "play" || steps === 0)) {
    return `${counted(played.length, "move")} played`;
  }
  if (answer?.verdict.status === "unsolvable") return "No solution";
  if (answer && steps > 0) {
    return answer.done === steps ? "Followed to the end" : `At step ${answer.done + 1} of ${steps}`;
  }
  return tab === "play" ? "Not begun" : "Being set up";
}

async function removeWithUndo(id: string): Promise<void> {
  const board = await remove(id);
  if (!board) return;
  removed = isNoticeShown(bringBack) ? [...removed, board] : [board];
  const words =
    removed.length === 1
      ? `${nameOf(board.entry)} is removed.`
      : `${removed.length} boards are removed.`;
  note(words, ["Undo", bringBack]);
}

function bringBack(): void {
  const restore = async (): Promise<void> => {
    for (const board of removed.splice(0)) await adopt(board);
  };
  attempt(restore());
}

async function openRenaming(id: string): Promise<void> {
  const board = await loadBoard(id);
  const rename = (title: string): Promise<void> => board.edit({ do: "set", setting: { title } });
  openDialog(
    "Rename",
    (close) => (
      <form method="dialog" class="fields">
        <LiveTextField takesFocus label="Name" value={board.view?.title ?? ""} onChange={rename} />
        <button class="primary" onClick={close}>
          Done
        </button>
      </form>
    ),
    { onClose: () => attempt(board.inTurn(refreshShelf)) },
  );
}

function Row({ entry }: { entry: Entry }): JSX.Element {
  const { id, work, changed } = entry;
  const name = nameOf(entry);
  const thumbnail = useReply(() => thumbnailOfPuzzle(work.text), [work.text], true);
  const when = new Date(changed).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button class="entry" onClick={() => goTo(id)}>
        {thumbnail ? <img alt="" src={thumbnail} /> : <i />}
        <strong>{name}</strong>
        <span>{progressOf(work)}</span>
        <span>{when}</span>
      </button>
      {work.text !== "" && (
        <IconButton
          name={`Rename ${name}`}
          icon="pencil"
          onClick={() => attempt(openRenaming(id))}
        />
      )}
      <IconButton
        name={`Remove ${name}`}
        icon="bin"
        isOnce
        onClick={() => attempt(removeWithUndo(id))}
      />
    </li>
  );
}

function wordsAbout(entry: Entry): string {
  const game = games.value?.examples.find(({ title }) => title === entry.title);
  return [nameOf(entry), entry.rules, progressOf(entry.work), game?.keywords].join(" ");
}

export function KeptBoards({ query }: { query: string }): JSX.Element | null {
  const found = entries.value.filter((entry) => matches(query, wordsAbout(entry)));
  const shown = showsAll.value || query.trim() !== "" ? found : found.slice(0, FEW_BOARDS);
  if (found.length + unreadable.value === 0 && !isOutOfReach.value) return null;
  return (
    <section class="kept">
      <h2>Your boards</h2>
      <ul>
        {shown.map((entry) => (
          <Row key={entry.id} entry={entry} />
        ))}
      </ul>
      {shown.length < found.length && (
        <button onClick={() => (showsAll.value = true)}>Show all {found.length}</button>
      )}
      {isOutOfReach.value && (
        <p class="aside">
          This browser's storage is off or out of reach, so boards may be missing here.
        </p>
      )}
      {unreadable.value > 0 && (
        <p class="aside">
          {counted(unreadable.value, "board")} cannot be read, and may be from a newer Turnwise.
          Nothing was changed.
        </p>
      )}
    </section>
  );
}
