/** A seat's colour. Steps of the golden angle keep any few seats' colours apart. */
export function hueOf({ seat }: { readonly seat: number }): number {
  return (seat * 137 + 235) % 360;
}
