export const owner = {
  title: "Admin",
  signOut: "Sign out",
  signIn: {
    token: "Admin token",
    hint: "The value of LIAN_ADMIN_TOKEN on the server",
    submit: "Sign in",
    problems: {
      wrong: "That is not this site’s token.",
      expired: "You are signed out, so nothing was changed. Sign in and try again.",
      limited: "Too many wrong tokens have been tried, perhaps by someone else. Try again in a minute.",
    },
  },
  figures: {
    title: "Figures",
  },
};
