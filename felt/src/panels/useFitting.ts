// How many lines of a list there is room for.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** No screen has room for more, and each one that does not fit costs a redraw. */
const MOST = 40;

/** Show `count` of the lines in the element that has the ref. The count falls until they fit in it. */
export function useFitting(lines: string[] | undefined) {
  const list = useRef<HTMLElement>(null);
  const [cut, setCut] = useState<{ lines?: string[]; count: number }>();
  const count = cut && cut.lines === lines ? cut.count : Math.min(lines?.length ?? 0, MOST);
  useLayoutEffect(() => {
    const element = list.current;
    if (count && element && element.scrollHeight > element.clientHeight + 2)
      setCut({ lines, count: count - 1 });
  });
  useLayoutEffect(() => {
    const startAgain = () => setCut({ count: 0 });
    addEventListener("resize", startAgain);
    document.fonts.addEventListener("loadingdone", startAgain);
    return () => {
      removeEventListener("resize", startAgain);
      document.fonts.removeEventListener("loadingdone", startAgain);
    };
  }, []);
  return [list, count] as const;
}
