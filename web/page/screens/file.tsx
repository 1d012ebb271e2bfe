// The text itself, with its problems marked at their lines.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Notice } from "../../generated/engine";
import { unpacked } from "../bytes";
import { call } from "../engine/client";
import { canWriteFiles, download } from "../keep/files";
import { downloadCampaign, saveAs } from "../keep/saving";
import { campaignFile, commit, inHand, retype } from "../keep/session";
import { useReading } from "../reading";
import { within } from "../route";
import { Button, Link } from "../ui/controls";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { attempt } from "../ui/toast";

const MOST_PROBLEMS = 50;

/** A text box knows only one kind of line end. */
function shownOf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

function storedOf(typed: string): string {
  return inHand().text.includes("\r\n") ? typed.replaceAll("\n", "\r\n") : typed;
}

interface EditorProps {
  problems: Notice[];
  /** From 1. */
  line?: number;
}

function Editor({ problems, line }: EditorProps): VNode {
  const { text: stored, fileName } = inHand();
  // What has been typed, until it is stored.
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? shownOf(stored);
  const lines = text.split("\n");
  const box = useRef<HTMLTextAreaElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (line && box.current && frame.current) {
      const start = box.current.value.split("\n", line - 1).join("\n").length + Number(line > 1);
      const height = Number.parseFloat(getComputedStyle(box.current).lineHeight);
      box.current.setSelectionRange(start, start);
      box.current.focus();
      frame.current.scrollTo(0, height * (line - 5));
    }
  }, [line]);
  const type = ({ value, selectionStart }: HTMLTextAreaElement): void => {
    setTyped(value);
    const label = `the typing on line ${value.slice(0, selectionStart).split("\n").length}`;
    const shown = (): void => setTyped((latest) => (latest === value ? null : latest));
    attempt(() => retype(label, storedOf(value)).finally(shown));
  };
  return (
    <div class="editor" ref={frame}>
      <div>
        {problems.map(
          ({ place, message, is_error }) =>
            place?.file === fileName && (
              <mark
                key={`${place.line} ${message}`}
                class={is_error ? "error" : ""}
                style={{ "--line": place.line }}
              />
            ),
        )}
        <pre aria-hidden="true">{lines.map((_, index) => index + 1).join("\n")}</pre>
        <textarea
          ref={box}
          aria-label="The campaign's text"
          value={text}
          rows={lines.length}
          cols={lines.reduce((most, one) => Math.max(most, one.length), 0) + 2}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => type(currentTarget)}
        />
      </div>
    </div>
  );
}

async function addBlankTurn(): Promise<void> {
  const { text } = await call("next", campaignFile());
  await commit("the blank turn", text);
}

async function downloadLicences(): Promise<void> {
  const packed = document.getElementById("licences")?.textContent ?? "";
  download("warledger-licences.txt", await unpacked(packed).blob());
}

export function FileText({ subject }: { subject?: string }): VNode {
  const checked = useReading((file) => call("check", file));
  const problems = (checked.problems.length > 0 ? checked.problems : checked.value)?.slice(
    0,
    MOST_PROBLEMS,
  );
  const isSound = problems?.every((problem) => !problem.is_error);
  return (
    <Screen
      title={inHand().fileName}
      stage={<Editor problems={problems ?? []} line={Number(subject) || undefined} />}
      foot={
        <>
          <Button onClick={() => attempt(downloadCampaign)}>Download a copy</Button>
          {canWriteFiles && <Button onClick={() => attempt(saveAs)}>Save as</Button>}
        </>
      }
    >
      <p class="help">
        This is the whole campaign. You can change it here: it is checked and kept as you type, and
        Undo takes your typing back, a line at a time.
      </p>
      <p role="status">
        {isSound === undefined && "Checking…"}
        {isSound === true && "The file has no errors."}
        {isSound === false && "The file has something to mend."}
      </p>
      <Notices notices={problems ?? []} />
      {isSound && (
        <div class="pair">
          <Link to={within("campaign")}>See the campaign</Link>
          <Button onClick={() => attempt(addBlankTurn)}>Add a blank turn</Button>
        </div>
      )}
      <Button look="link" onClick={() => attempt(downloadLicences)}>
        The licences of warledger, its fonts and its libraries
      </Button>
    </Screen>
  );
}
