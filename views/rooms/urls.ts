export function roomUrl(code: string): string {
  return `/room/${code}`;
}

export function screenUrl(code: string): string {
  return `${roomUrl(code)}/screen`;
}

export function resultsUrl(code: string): string {
  return `${roomUrl(code)}/results.csv`;
}
