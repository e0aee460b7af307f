import { useEffect, useState } from "react";

/** Makes the whole window take dropped files. */
export function DropTarget({ onFiles }: { onFiles: (files: File[]) => void }) {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent, files: File[]) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event, [...event.dataTransfer.files]);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setIsOver(true));
    on("dragleave", ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    on("drop", (_, files) => {
      setIsOver(false);
      if (files.length > 0) onFiles(files);
    });
    return () => listening.abort();
  }, [onFiles]);
  return (
    isOver && (
      <div className="drop-veil">
        <h2>Drop to open</h2>
        <p>Ratings, with any tables of users and items</p>
      </div>
    )
  );
}
