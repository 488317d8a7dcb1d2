// The games to start from.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { openPuzzle } from "../board/opening.ts";
import { SizeSteppers } from "../edit/sizes.tsx";
import { quickWorker } from "../library.ts";
import type { Exhibit, Size } from "../protocol.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { useReply } from "../ui/hooks.ts";
import { attempt } from "../ui/notices.tsx";
import { thumbnailOf } from "../ui/pictures.ts";
import { matches } from "../ui/words.ts";

const SHELVES: Record<Exhibit["shelf"], string> = {
  common: "Pick the game that looks like yours",
  contest: "From programming contests",
  more: "More games",
};

function WaysIn({ game }: { game: Exhibit }): JSX.Element {
  const empty = useReply(() => quickWorker.ask("view", { puzzle: game.empty }), []);
  const [chosenSize, setSize] = useState<Size>();
  const size = chosenSize ?? empty?.form.size;
  const enter = async (): Promise<void> => {
    const resized =
      chosenSize &&
      (await quickWorker.ask("edit", {
        puzzle: game.empty,
        edit: { do: "resize", size: chosenSize },
      }));
    await openPuzzle(resized?.text ?? game.empty, "edit", true);
  };
  return (
    <>
      <div class="exhibit">
        <img alt="" src={thumbnailOf(game.scene.board)} />
        <p>{game.summary}</p>
      </div>
      <div class="fields">
        <SizeSteppers
          controls={game.sizes}
          size={size ?? [0, 0]}
          onChange={(resized) => size && setSize(resized(size))}
        />
      </div>
      <div class="row">
        <button class="once" onClick={() => attempt(openPuzzle(game.text, "edit"))}>
          Open the sample
        </button>
        <button class="primary once" onClick={() => attempt(enter())}>
          Enter my board
        </button>
      </div>
    </>
  );
}

function Card({ game }: { game: Exhibit }): JSX.Element {
  return (
    <li>
      <button class="card" onClick={() => openDialog(game.title, () => <WaysIn game={game} />)}>
        <img alt="" src={thumbnailOf(game.scene.board)} />
        <strong>{game.title}</strong>
        <span>{game.summary}</span>
      </button>
    </li>
  );
}

export function Gallery({ games, query }: { games: Exhibit[]; query: string }): JSX.Element {
  const found = games.filter(({ title, summary, keywords }) =>
    matches(query, `${title} ${summary} ${keywords}`),
  );
  const section = (heading: string, shelved: Exhibit[], kind: string): JSX.Element => (
    <section key={kind}>
      <h2>{heading}</h2>
      <ul class={`gallery ${kind}`}>
        {shelved.map((game) => (
          <Card key={game.name} game={game} />
        ))}
      </ul>
    </section>
  );
  if (query.trim() !== "" && found.length > 0) return section("Games", found, "found");
  return (
    <>
      {found.length === 0 && (
        <p role="status">No game has that name. Pick one that works like yours.</p>
      )}
      {Object.entries(SHELVES).map(([kind, heading]) =>
        section(
          heading,
          games.filter(({ shelf }) => shelf === kind),
          kind,
        ),
      )}
    </>
  );
}
