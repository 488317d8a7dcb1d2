// The answer on the user's own picture, with a switch back to the drawing.

import { dequal } from "dequal";

import type { Player } from "../../../src/render/player/player.js";
import type { Scene } from "../../../src/render/player/scene.js";
import { quickWorker } from "../library.ts";
import type { Session } from "../session.ts";
import { chip } from "../ui/widgets.ts";
import { definitions, pictureAsBoard } from "./overlay.ts";
import { findPicture } from "./picture.ts";

export class Backdrop {
  #isWanted = true;
  readonly #switch = chip("Picture", true, () => undefined);

  constructor(player: Player) {
    player.tools.children[1]?.after(this.#switch);
    player.element.append(definitions);
  }

  /** The scene on the board's picture, if that is still kept and the board still has its shape. */
  async prepare(
    scene: Scene,
    { board: { origin }, view: { form } }: Session,
  ): Promise<Scene | undefined> {
    if (!origin || form.shape !== "square" || !dequal(form.size, origin.size)) {
      return undefined;
    }
    const picture = await findPicture(origin.picture);
    const view = await quickWorker.ask("view", { puzzle: origin.text });
    const pictured = view.scene.board;
    if (!picture || pictured.layout.positions !== scene.board.layout.positions) return undefined;
    return { ...scene, board: pictureAsBoard(scene.board, pictured, picture, origin) };
  }

  offer(drawn: Scene, pictured: Scene | undefined, show: (scene: Scene) => void): void {
    const showWanted = (): void => {
      this.#switch.ariaPressed = String(this.#isWanted);
      show(this.#isWanted && pictured ? pictured : drawn);
    };
    this.#switch.hidden = !pictured;
    this.#switch.onclick = () => {
      this.#isWanted = !this.#isWanted;
      showWanted();
    };
    showWanted();
  }

  withdraw(): void {
    this.#switch.hidden = true;
  }
}
