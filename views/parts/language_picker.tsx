import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { CATALOGUES, type Language, LANGUAGES, useUi } from "../ui.ts";
import { withQuery } from "../urls.ts";
import { Icon } from "./icon.tsx";

/** The address that saves a language, and leads on to `here`. */
export function switchingTo(language: Language, here: string): string {
  return withQuery(here, `lang=${language}&keep`);
}

interface PickerProps {
  /** Draws the control that chooses a language. It is given the attributes that every such control has. */
  choice(language: Language, attributes: Record<string, string | undefined>, name: string): Child;
  outOfBand?: boolean;
}

/** One control until it is opened, and then each language under its own name. It needs no script. */
export function LanguagePicker({ choice, outOfBand }: PickerProps): JSX.Element {
  const { t, language: current } = useUi();
  return (
    <details id="language" hx-swap-oob={outOfBand ? "true" : undefined}>
      <summary class="tool" title={t.fields.lang}>
        <Icon name="globe" /> <span class="unseen">{t.fields.lang}</span>
      </summary>
      <div>
        {LANGUAGES.map((lang) => {
          const attributes = { lang, class: lang === current ? "current" : undefined };
          return [choice(lang, attributes, CATALOGUES[lang].language.name), " "];
        })}
      </div>
    </details>
  );
}

/** The usual picker, whose links save a language and lead back to this page. */
export function LanguageSwitch({ here, outOfBand }: { here: string; outOfBand?: boolean }): JSX.Element {
  return (
    <LanguagePicker
      outOfBand={outOfBand}
      choice={(language, attributes, name) => <a href={switchingTo(language, here)} {...attributes}>{name}
      </a>}
    />
  );
}
