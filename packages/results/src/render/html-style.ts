/** The style of a page that stands alone. It follows the reader's light or dark theme, and prints. */
export const STYLE = `
:root{color-scheme:light dark;--ink:#1a2130;--soft:#596273;--page:#f5f6f9;--card:#fff;--line:#e1e4eb;--accent:#2b5cc8;--good:#0b6e3c;--bad:#b81c2e;--caution:#7d5200}
@media screen and (prefers-color-scheme:dark){:root{--ink:#e7eaf0;--soft:#a0a9b9;--page:#10141c;--card:#191f2b;--line:#2b3342;--accent:#6c98f5;--good:#55e09a;--bad:#ff8591;--caution:#ffc94d;--chart-accent:#6c98f5}}
body{margin:0;background:var(--page);color:var(--ink);font:15px/1.5 system-ui,sans-serif;overflow-wrap:break-word}
main{max-width:960px;margin:0 auto;padding:32px 16px}
h1{font-size:28px;line-height:1.25;margin:0}h2,summary{font-size:17px;font-weight:650;margin:0}h3{font-size:15px}
p,h3,dl,ul,ol,pre,figure{margin:0}header p{margin:4px 0 12px}
header p,dt,thead th,small,figcaption,.legend,.muted{color:var(--soft)}
.mode{font-size:13px;vertical-align:middle;padding:3px 10px;border-radius:99px;background:#d5f0e2;color:#14532d}
.mode.simulated{background:#fde9b8;color:#6b4400}
section,details,.notice{background:var(--card);border:1px solid var(--line);border-radius:10px;padding:20px;margin-top:16px}
section>*+*,details>*+*{margin-top:12px}details{padding-block:14px}summary{cursor:pointer;font-size:15px}
.answer{border-top:4px solid var(--tone,var(--accent));font-size:17px}.answer h2{font-size:26px;line-height:1.25}.answer p{margin-top:8px}
.notice{border-left:4px solid var(--caution);border-radius:6px;padding:10px 16px;margin-top:12px}
[data-tone=good],[data-tone=best]{--tone:var(--good)}[data-tone=bad]{--tone:var(--bad)}[data-tone=caution]{--tone:var(--caution)}[data-tone=muted]{--tone:var(--soft)}
span[data-tone]{color:var(--tone)}span[data-tone=bad],span[data-tone=best]{font-weight:650}
dl{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:2px 16px}dd{margin:0}dl div{display:contents}
dl.large{grid-template-columns:repeat(auto-fit,minmax(150px,1fr));gap:16px}.large div{display:block}.large dd{font-size:26px;font-weight:700;line-height:1.25}
svg{display:block;max-width:100%;height:auto}.scroll,pre{overflow-x:auto}.narrow{display:none}.narrow svg{width:100%}
table{border-collapse:collapse;width:100%;font-size:14px;font-variant-numeric:tabular-nums}
th,td{padding:7px 10px;border-bottom:1px solid var(--line);white-space:nowrap;vertical-align:top}thead th{font-weight:500;vertical-align:bottom;white-space:normal}
.left{text-align:left}.right{text-align:right}td.lead{font-weight:700}td.prose{white-space:normal;min-width:22ch}.rank{width:1%}td.histogram{font-family:monospace}
tbody th small{white-space:normal;min-width:20ch}small{display:block;font-size:12px;font-weight:400}.legend,figcaption{font-size:13px}figcaption{margin-top:8px}
ul,ol{padding-left:20px}li+li{margin-top:4px}pre{background:var(--page);padding:12px;border-radius:6px;font-size:13px}dd{overflow-wrap:anywhere}
@media screen and (max-width:600px){.wide{display:none}.narrow{display:block}main{padding:20px 12px}h1{font-size:20px}section,details{padding-inline:16px}.answer{font-size:16px}.answer h2{font-size:24px}th,td{padding-inline:6px}tr>:first-child{padding-left:0}tr>:last-child{padding-right:0}tbody th{white-space:normal}}
@media print{body{background:none}section,details{break-inside:avoid}}`;
