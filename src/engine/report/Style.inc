R"css(
:root { color-scheme: light dark; --ink: #1d232a; --faint: #5d6873; --page: #fff;
  --box: #f4f6f8; --rule: #d8dee4; --bad: #b3261e; --warn: #8a5a00; --good: #1a7340; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ec; --faint: #9aa5b0; --page: #14181c; --box: #1e242a;
    --rule: #353e47; --bad: #ff8a80; --warn: #e8b64c; --good: #6fcf97; }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page);
  max-width: 66rem; margin: 0 auto; padding: 1rem 1rem 3rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin-bottom: 0; }
h2 { font-size: 1.2rem; margin-top: 2rem; border-bottom: 1px solid var(--rule); }
h3, figcaption { font-size: 1rem; font-weight: 600; margin: 1rem 0 .3rem; }
p { margin: .4rem 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; }
pre { background: var(--box); padding: .6rem; margin: 0; max-height: 26rem; overflow: auto; }
details { border: 1px solid var(--rule); border-radius: 6px; margin: .6rem 0; padding: .4rem .7rem; }
.command { white-space: pre-wrap; user-select: all; }
details h3 { font-size: inherit; font-weight: normal; color: var(--faint); margin-top: .6rem; }
h2 ~ details[open] > summary { font-weight: 600; }
summary { cursor: pointer; }
summary b { display: inline-block; min-width: 5.2rem; }
dl { display: grid; grid-template-columns: 5.2rem 1fr; gap: 0 .3rem; margin: .5rem 0 .5rem 1rem; }
dt { color: var(--faint); }
dd { margin: 0; }
dd > code { white-space: pre-wrap; }
.fold { margin-top: 2rem; }
.fold > summary { font-weight: 600; }
td.prose { text-align: left; white-space: normal; }
.bad { color: var(--bad); }
.warn { color: var(--warn); }
.good { color: var(--good); }
.faint { color: var(--faint); }
.wide { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid var(--rule); }
th:first-child { text-align: left; }
tbody th { font-weight: normal; }
.grid td { border: 2px solid var(--page); width: 14%; }
.never { color: var(--warn); outline: 1px dashed var(--warn); outline-offset: -3px; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 1rem; }
figure { margin: 0; }
svg text { font-size: 11px; fill: var(--faint); }
.axis { stroke: var(--rule); }
polyline { fill: none; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
)css"
