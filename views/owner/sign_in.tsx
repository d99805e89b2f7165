import type { JSX } from "hono/jsx/jsx-runtime";
import type { Catalogue } from "../messages/en.ts";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";

export type SignInProblem = keyof Catalogue["owner"]["signIn"]["problems"];

export function SignInPage({ problem }: { problem?: SignInProblem }): JSX.Element {
  const { title, signIn } = useUi().t.owner;
  return (
    <Page title={title} here="/admin">
      <form class="card" method="post" action="/admin/sign-in">
        <label class="field">
          <b>{signIn.token}</b> <small>{signIn.hint}</small>
          <input
            type="password"
            name="token"
            autocomplete="current-password"
            aria-describedby={problem && "complaint"}
            required
            autofocus
          />
        </label>
        {problem && <p id="complaint" class="field-error" role="alert">{signIn.problems[problem]}</p>}
        <button type="submit" class="button primary large">{signIn.submit}</button>
      </form>
    </Page>
  );
}
