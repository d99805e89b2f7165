export function roomUrl(code: string): string {
  return `/room/${code}`;
}
