#pragma once

#include <string_view>

namespace steelyard::report {

inline constexpr std::string_view page_style = R"(
:root { color-scheme: light dark; --ink: #22262b; --soft: #5b636d; --paper: #f6f4ef; --card: #fff; --line: #d9d5cb;
  --fault: #b3261e; --warning: #8a5a00; --ok: #1d6b3a; --undecided: #4d4fb3; --wall: #4a4f57; --floor: #efece4;
  --pan: #cfe2f3; --open: #d3ebd6; --closed: #f0cdc6; --thing: #f3d58a; --goal: #e4d9f5; --player: #1f5fa8; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e4df; --soft: #a3a9b1; --paper: #16181b; --card: #212429; --line: #3a3f46; --fault: #ff8a80;
    --warning: #f0bd5e; --ok: #7fd49a; --undecided: #aeb0ff; --wall: #0c0d0f; --floor: #32363d; --pan: #27455f;
    --open: #264d32; --closed: #62302a; --thing: #6d5719; --goal: #453763; --player: #2f74c4; }
}
* { box-sizing: border-box; overflow-wrap: anywhere; }
body { margin: 0 auto; max-width: 72rem; padding: 1rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.45 system-ui, sans-serif; }
a { color: inherit; }
h2, h3, p, ol, ul { margin: .4rem 0; }
h3 { font-size: 1rem; }
ol, pre { font: .9rem/1.5 ui-monospace, monospace; white-space: pre-wrap; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--line); text-align: left; }
th, td .badge { overflow-wrap: normal; }
@media (max-width: 40rem) { th:nth-child(3), td:nth-child(3) { display: none; } }
code { padding: 0 .2rem; border-radius: .2rem; background: var(--floor); font-size: .9em; }
section { margin: 1.5rem 0; padding: .6rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
article { margin: 1rem 0; padding: .1rem .8rem; border-left: .3rem solid var(--tone, var(--line)); }
summary { cursor: pointer; margin: .4rem 0; }
.fault { --tone: var(--fault); } .warning { --tone: var(--warning); } .ok { --tone: var(--ok); }
.undecided { --tone: var(--undecided); }
.badge { display: inline-block; margin-right: .5rem; padding: 0 .45rem; border: 1px solid; border-radius: 1rem; color: var(--tone, var(--soft));
  font-size: .85rem; font-weight: 600; }
.aside, .legend, figure p, i { color: var(--soft); font-size: .85rem; }
li.fatal, strong { color: var(--fault); font-weight: 700; }
.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); gap: 1rem; }
figure { margin: .4rem 0; } figure p { margin: .15rem 0; }
figcaption { margin-bottom: .3rem; font-weight: 600; }
.area { margin-bottom: .4rem; border: 1px solid var(--line); border-radius: .4rem; background: var(--floor); }
.area div { display: flex; flex-wrap: wrap; align-items: baseline; gap: .2rem .4rem; padding: .25rem .5rem; font-size: .9rem; }
.area div + div { margin: .25rem; border-radius: .3rem; }
.area span { padding: 0 .4rem; border-radius: .3rem; }
.pan { background: var(--pan); fill: var(--pan); } .open { background: var(--open); fill: var(--open); }
.closed { background: var(--closed); fill: var(--closed); } .thing { background: var(--thing); fill: var(--thing); }
.pit { background: #000; fill: #000; color: #fff; } .pit i, .pit strong { color: #ffb4ab; }
.player { background: var(--player); fill: var(--player); color: #fff; }
.marked { outline: .15rem solid var(--fault); }
svg { display: block; max-width: 100%; background: var(--wall); border-radius: .4rem; }
svg rect { stroke: var(--line); stroke-width: .2; } svg .floor { fill: var(--floor); } svg .goal { fill: var(--goal); }
svg .thing { stroke: var(--ink); stroke-width: .3; }
svg text { fill: var(--ink); font: 600 5px ui-monospace, monospace; text-anchor: middle; dominant-baseline: central; }
svg .sign { fill: var(--soft); } svg .inverse { fill: #fff; }
svg .mark, svg .arrow { fill: none; stroke: var(--fault); stroke-width: .9; stroke-linecap: round; stroke-linejoin: round; }
.bars { display: grid; grid-template-columns: minmax(0, 4fr) 3fr auto; align-items: center; gap: .15rem .5rem; font-size: .85rem; }
.bars div { height: .7rem; min-width: 1px; border-radius: .15rem; background: var(--player); }
.bars b { font-weight: 400; font-variant-numeric: tabular-nums; text-align: right; overflow-wrap: normal; }
.limits { columns: 20rem; gap: 2rem; } .limits > * { break-inside: avoid; padding-top: .8rem; }
.limits h3 { margin-top: 0; padding-top: .4rem; border-top: 1px solid var(--line); }
.limits figure { margin-top: .8rem; } .limits figcaption { font-size: .85rem; }
svg.plot { background: none; } svg.plot text { fill: var(--soft); font: 400 7px system-ui, sans-serif; }
svg.plot path { fill: none; stroke: var(--line); } svg.plot polyline { fill: none; stroke: var(--player); stroke-width: 1.5; stroke-linejoin: round; }
)";

}  // namespace steelyard::report
