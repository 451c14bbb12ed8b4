/** The user's own calendar day, as an ISO date. Availability depends on it; scores and ranks never do. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
