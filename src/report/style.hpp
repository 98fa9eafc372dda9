// The page's style sheet, in the window's colours.
#pragma once

#include <string_view>

namespace myriad::report {

inline constexpr std::string_view style_sheet = R"css(
:root { color-scheme: dark; --back: #0d0f16; --panel: #141720; --line: #272c3b; --text: #e6e9f2;
  --muted: #9099b0; --accent: #6fb4ff; --good: #6fe0a8; --warning: #ffc46b;
  print-color-adjust: exact; -webkit-print-color-adjust: exact; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1120px; padding: 48px 24px; background: var(--back);
  color: var(--text); font: 15px/1.55 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 4px 0 22px; font-size: 34px; line-height: 1.15; letter-spacing: -.02em; }
h2 { margin: 48px 0 2px; font-size: 22px; letter-spacing: -.01em; }
h2::first-letter { text-transform: uppercase; }
h3 { margin: 4px 0 12px; font-size: 22px; line-height: 1.25; }
p { margin: 0; }
header, .verdicts { display: grid; gap: 20px;
  grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); }
header { gap: 32px; align-items: center; margin-bottom: 28px; }
.kicker { color: var(--accent); font-size: 12px; font-weight: 600; letter-spacing: .1em;
  text-transform: uppercase; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 5px 20px; margin: 0; }
dt, .lead, figcaption, footer, .faint, th { color: var(--muted); }
dd, figure { margin: 0; }
img { display: block; width: 100%; max-height: 420px; object-fit: contain; background: #000;
  border: 1px solid var(--line); border-radius: 12px; }
figcaption { margin-top: 6px; font-size: 13px; }
.gallery { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); }
article, .chart, .table { background: var(--panel); border: 1px solid var(--line);
  border-radius: 12px; }
article { padding: 22px 24px; }
article p + p { margin-top: 8px; }
.alert { margin: 0 0 12px; padding: 10px 16px; border-left: 3px solid var(--warning);
  border-radius: 4px; background: #241f17; color: var(--warning); }
.chart, .table { margin-top: 16px; padding: 12px 16px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; overflow-wrap: normal;
  font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; text-align: left; }
th { font-size: 13px; font-weight: 500; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
td:first-child { white-space: nowrap; }
.figure { text-align: right; white-space: nowrap; }
.figure + :not(.figure) { padding-left: 28px; }
.wide td, .wide th { padding: 5px 6px; font-size: 13px; }
.narrow td:not(:last-child) { width: 1%; white-space: nowrap; }
.narrow td, .narrow th { padding-right: 28px; }
.narrow:has(.figure:last-child) { width: auto; }
.good { color: var(--good); font-weight: 600; }
.warning { color: var(--warning); }
footer { margin-top: 48px; font-size: 13px; }
svg { display: block; min-width: 720px; font-size: 13px; }
text { fill: var(--muted); dominant-baseline: central; }
text.middle { text-anchor: middle; }
text.end { text-anchor: end; }
text.name { fill: var(--text); }
text.budget { fill: var(--warning); }
path.grid { stroke: var(--line); }
path.budget { stroke: var(--warning); stroke-dasharray: 6 5; }
path.tick { stroke: var(--text); stroke-width: 1.5; }
.series polyline, .key, .spread { fill: none; stroke: currentColor; stroke-width: 1.8;
  stroke-linejoin: round; }
.series .key { stroke-width: 4; }
.series .spread { opacity: .45; }
.series circle { fill: currentColor; }
.dashed polyline, .dashed .key { stroke-dasharray: 5 3; }
svg:has(.series:hover) .series:not(:hover) { opacity: .15; }
)css";

}  // namespace myriad::report
