// A chart over time, drawn by uPlot. Its figures are also a table, for the keyboard and screen readers.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { _, inFull, inShort } from "../../language";
import type { Chart } from "../protocol";
import { TableView } from "./TableView";

const COLOURS = [
  "#f0c454",
  "#6fd3a0",
  "#7db9ff",
  "#ff9a8f",
  "#c9a7ff",
  "#f6f0de",
  "#5fd4dc",
  "#f59ad0",
  "#b5d66b",
];
const HEIGHT = 210;
const DAY = 86_400;
/** The gaps between gridlines. A gap of 2.5 would give labels that `inShort` rounds. */
const STEPS = Array.from({ length: 20 }, (_none, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** A day is the same everywhere, so it is written in UTC. A moment is in the reader's own zone. */
function writer({ is_daily }: Chart, parts: Intl.DateTimeFormatOptions) {
  const zone = is_daily ? { timeZone: "UTC" } : {};
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { ...parts, ...zone });
  return (seconds: number) => format.format(seconds * 1000);
}

const inWords = (chart: Chart) =>
  writer(chart, chart.is_daily ? { dateStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" });

function options(chart: Chart, width: number): uPlot.Options {
  const isBrief = (chart.times.at(-1) ?? 0) - (chart.times[0] ?? 0) < 3 * DAY;
  const tick = writer(chart, isBrief ? { timeStyle: "short" } : { month: "short", day: "numeric" });
  const axis = { stroke: "#b4bdb3", font: "12px Sans, sans-serif", ticks: { show: false } };
  const when = inWords(chart);
  const last = (values: number[]) => values.at(-1) ?? 0;
  return {
    width,
    height: HEIGHT,
    padding: [10, 18, 0, 0],
    cursor: { y: false, drag: { x: false } },
    tzDate: (seconds) =>
      chart.is_daily ? uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC") : new Date(seconds * 1000),
    scales: {
      y: { range: (_plot, least, most) => uPlot.rangeNum(Math.min(0, least), Math.max(1, most), 0.1, true) },
    },
    axes: [
      {
        ...axis,
        size: 30,
        space: 70,
        grid: { show: false },
        ...(isBrief ? {} : { incrs: [1, 2, 3, 7, 14, 30, 60, 90, 180, 365].map((days) => days * DAY) }),
        values: (_plot, times) => times.map(tick),
      },
      {
        ...axis,
        size: 46,
        incrs: STEPS,
        grid: { stroke: "#ffffff14", width: 1 },
        values: (_plot, ticks) => ticks.map((value) => `${value < 0 ? "−" : ""}${inShort(Math.abs(value))}`),
      },
    ],
    series: [
      { label: _("When"), value: (_plot, seconds) => when(seconds ?? last(chart.times)) },
      ...chart.series.map(({ label, values }, place): uPlot.Series => {
        const stroke = COLOURS[place % COLOURS.length];
        return {
          label,
          stroke,
          width: 2,
          fill: chart.series.length === 1 ? `${stroke}22` : undefined,
          paths: chart.is_daily ? undefined : uPlot.paths.stepped?.({ align: 1 }),
          points: { show: chart.times.length < 2 },
          value: (_plot, value) => inFull(value ?? last(values)),
        };
      }),
    ],
  };
}

function Plot({ chart }: { chart: Chart }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const data: uPlot.AlignedData = [chart.times, ...chart.series.map(({ values }) => values)];
    const plot = new uPlot(options(chart, element.clientWidth), data, element);
    const sizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      plot.destroy();
    };
  }, [chart]);
  return <div ref={box} class="plot" role="img" aria-label={chart.title} />;
}

export function ChartView({ chart }: { chart: Chart }) {
  const [isTable, setTable] = useState(false);
  const { title, times, series } = chart;
  const rows = () => {
    const when = inWords(chart);
    return times
      .map((at, place) => [when(at), ...series.map(({ values }) => inFull(values[place] ?? 0))])
      .reverse();
  };
  return (
    <section class="card chart">
      <div class="card-head">
        <h2>{title}</h2>
        {series.length > 0 && (
          <button type="button" class="button" aria-description={title} onClick={() => setTable(!isTable)}>
            {isTable ? _("Chart") : _("Table")}
          </button>
        )}
      </div>
      {!series.length ? (
        <p class="empty">{_("Nothing happened in these days.")}</p>
      ) : isTable ? (
        <TableView title={title} headings={[_("When"), ...series.map(({ label }) => label)]} rows={rows()} />
      ) : (
        <Plot chart={chart} />
      )}
    </section>
  );
}
