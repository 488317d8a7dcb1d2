// The question before an edit that takes more with it than was asked.

import { openDialog } from "../ui/dialogs.tsx";

/** Closing the dialog in any other way than by agreeing is a no. */
export function agreesToLose(losses: string[]): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = (close: () => void): void => {
      resolve(true);
      close();
    };
    openDialog(
      "Change the board?",
      (close) => (
        <>
          <p>With this change, the board loses:</p>
          <ul class="losses">
            {losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
          <div class="row">
            <button onClick={close}>Leave it as it is</button>
            <button class="primary" onClick={() => agree(close)}>
              Change it
            </button>
          </div>
        </>
      ),
      { onClose: () => resolve(false) },
    );
  });
}
