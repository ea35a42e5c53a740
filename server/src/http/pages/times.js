// English is also for those whose language we lack, so it keeps the browser's way of writing.
const { lang } = document.documentElement;
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(lang === "en" ? undefined : lang, {
    weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short",
  });
}
