import type { VNode } from "preact";
import { call } from "../../engine/client";
import { useReading } from "../../reading";

export function Balance(): VNode | null {
  const { value } = useReading((file) => call("balance", file));
  if (!value) {
    return null;
  }
  return (
    <section class="stack">
      <h3>Balance</h3>
      <p class="lines">{value.verdict}</p>
      <table class="balance">
        <thead>
          <tr>
            {value.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {value.rows.map((cells) => (
            <tr key={cells[0]}>
              {value.headings.map((heading, column) => (
                <td key={heading}>{cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
