import { CHUNK_TRIALS, chunkId, type Packed, type PageData } from "../page/data.ts";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** What the page holds of `data.trials[index]`, as soon as the browser has read that far. */
export async function unpack<Kind extends keyof Packed>(kind: Kind, index: number): Promise<Packed[Kind]> {
  const packed = atob(await chunkText(chunkId(kind, index)));
  const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));
  const chunk = await new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
  return chunk[index % CHUNK_TRIALS];
}

function chunkText(id: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const chunk = document.getElementById(id);
      // An element is whole once something follows it.
      if (chunk?.nextSibling) resolve(chunk.textContent);
      else if (document.readyState !== "loading") reject(new Error("the file is cut short"));
      else return;
      observer.disconnect();
      document.removeEventListener("readystatechange", look);
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", look);
    look();
  });
}
