// A file may be dropped anywhere. It is a campaign, unless the screen is waiting for a list or a spreadsheet.

import { canWriteFiles } from "../keep/files";
import { openFile } from "../keep/opening";
import { dropTaker } from "../ui/drop";
import { attempt } from "../ui/toast";

function drop(transfer: DataTransfer): void {
  const files = [...transfer.files];
  const [file] = files;
  if (dropTaker.value && !/\.toml$/i.test(file?.name ?? "")) {
    dropTaker.value(files);
  } else if (file) {
    // It can be asked for only during the event.
    const asked = transfer.items[0]?.getAsFileSystemHandle?.().catch(() => null);
    attempt(async () => {
      const handle = await asked;
      const isWritable = canWriteFiles && handle?.kind === "file";
      await openFile(file, isWritable ? (handle as FileSystemFileHandle) : null);
    });
  }
}

export function acceptDrops(): void {
  const show = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      show(true);
    }
  });
  addEventListener("dragleave", () => show(false));
  addEventListener("drop", (event) => {
    show(false);
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      drop(event.dataTransfer);
    }
  });
}
