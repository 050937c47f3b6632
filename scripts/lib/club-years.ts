/**
 * SQL that copies member 1's results of `date` and of its week to every member, for each date of the
 * `weeks` that end with that week, a date at a time as they would arrive. Handing them all in would
 * take hours.
 */
export function spreadResults(date: string, members: number, weeks: number): string {
  const monday = `date('${date}', '-6 days', 'weekday 1')`;
  const counting = (name: string, last: number) =>
    `${name}(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM ${name} WHERE n < ${last})`;
  const own = (name: string) => `(SELECT json FROM ledger WHERE member = 1 AND name = ${name})`;
  const wins = `json_each(${own(`'week ' || ${monday}`)})`;
  return `
    WITH RECURSIVE ${counting("members", members - 1)}, ${counting("days", weeks * 7 - 1)},
      week(json) AS MATERIALIZED (
        SELECT json_group_array(json_replace(value, '$[0]', n)) FROM ${wins}, days
        WHERE n < 7 AND value ->> 0 = (strftime('%w', '${date}') + 6) % 7),
      entries(name, json) AS MATERIALIZED (
        SELECT 'day ' || date(${monday}, (6 - n) || ' days'), ${own(`'day ${date}'`)} FROM days
        UNION ALL
        SELECT 'week ' || date(${monday}, -n || ' days'), json FROM days, week WHERE n % 7 = 0)
    INSERT OR REPLACE INTO ledger SELECT n + 1, name, json FROM entries CROSS JOIN members`;
}
