// Offers the browser's time zone, in a cookie. A page has this script only while the server knows no zone.
// It is a classic script, which runs before anything is drawn, so that a page with dates never shows the wrong ones.
{
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const cookie = `zone=${encodeURIComponent(zone)}`;
  const isKept = () => document.cookie.split("; ").includes(cookie);

  // If the cookie is there already, the server does not know this zone, and loading again would never end.
  if (!isKept()) {
    document.cookie = `${cookie}; path=/; max-age=${400 * 86_400}; samesite=lax`;
    if (isKept() && zone !== "UTC" && "dated" in document.currentScript.dataset) {
      document.documentElement.hidden = true;
      location.reload();
    }
  }
}
