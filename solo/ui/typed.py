"""Acting on a line that the player has typed."""

from collections.abc import Iterable

from solo.model import SoloError, UsageError
from solo.rules.fight.consequences import TakeStance
from solo.ui import commands
from solo.ui.commands.advice import give_order
from solo.ui.commands.command import Question
from solo.ui.commands.dialogue import conduct
from solo.ui.display import Display
from solo.ui.matching import words_of
from solo.ui.meanings import Answer, Back, Call, Guess, Meaning, Wish
from solo.ui.menu import Menu
from solo.ui.parser import completions, interpret, without_quote
from solo.ui.shortcuts import shortcuts

MOST_WORDS = 100
CANCEL = "Cancel"
YES = ("y", "yes")
SHOWING = ("status", "sheet", "inventory", "map", "odds")
"""The commands whose replies may be the first to use a term."""


class Listener:
    def __init__(self, display: Display) -> None:
        self.display, self.host, self.console = display, display.host, display.console
        self._guess = ""
        """What `yes` would stand for."""

    def completions(self, typed: str) -> Iterable[str]:
        return completions(typed, self.host)

    def obey(self, typed: str) -> None:
        host, guess, self._guess = self.host, self._guess, ""
        typed = guess if guess and typed.casefold() in YES else typed
        try:
            meaning, quote = self._quoted(typed)
        except SoloError as error:
            self._guess = error.meant if isinstance(error, Guess) else ""
            self.console.echo(typed)
            self.console.say(str(error), "warning")
            return
        match meaning:
            case Answer():
                host.quote(quote)
                self._answer(meaning, quote)
            case Wish():
                host.quote(quote, meaning.who)
                self._pass_on(meaning, typed)
            case Menu():
                self.display.put_up(meaning)
            case Back():
                self.display.put_up(host.new_menu())
            case Call():
                self._run(meaning)

    def _quoted(self, typed: str) -> tuple[Meaning, str]:
        """Quotes after a command are its own."""
        answer, quote = without_quote(typed)
        if not quote or isinstance(meaning := self._meaning(answer), Call):
            return self._meaning(typed), ""
        if not isinstance(meaning, Answer | Wish):
            raise UsageError(f"`{answer}` could mean several things. Say which, before the words in quotes.")
        return meaning, quote

    def _meaning(self, typed: str) -> Meaning:
        """Every word is tried against every option, so a long line is kept away from the menu."""
        if len(words_of(typed)) <= MOST_WORDS:
            return interpret(typed, self.host.menu, self.host)
        word, _, rest = typed.partition(" ")
        if not (command := commands.named(word)):
            raise UsageError(f"An answer may have {MOST_WORDS} words at most. A number will do.")
        return Call(command, rest.strip())

    def _answer(self, answer: Answer, quote: str) -> None:
        host, deputy, game = self.host, self.host.autopilot.deputy, self.host.game
        decision = game.decision
        assert decision and deputy
        chosen = decision.find(answer.ids[0])
        assert chosen
        if answer.label or quote:
            self.console.echo(" ".join(filter(None, (answer.label, quote and f'"{quote}"'))))
        if answer.always and chosen.action.order:
            told = give_order(host, [decision.actor], chosen.action.order, for_now=True)
            self.console.say(f"{told} `orders` changes that.", "quiet")
        if answer.plan:
            deputy.follow(game, answer.plan)
        elif stance := decision.stake(chosen).find(TakeStance):
            host.preferences.own_stance = [*host.preferences.own_stance, stance.marker.id]
        elif answer.ids[1:]:
            self.console.say(
                "You stay on this card, and act. (`first` keeps the move for afterwards.)", "quiet"
            )
        deputy.heed(game, decision, chosen)
        if answer.persists:
            deputy.keep_trying(game)
        host.answer(*answer.ids)

    def _pass_on(self, wish: Wish, typed: str) -> None:
        assert self.host.autopilot.deputy
        self.host.autopilot.deputy.pass_on(self.host.game, wish.who.id, wish.option)
        self.console.echo(typed)
        self.console.say(f"{wish.who.name} will do that after the move: {wish.option.label}.")

    def _ask(self, question: Question) -> str:
        console = self.console
        if question.choices:
            choices = [*question.choices, CANCEL]
            answer = choices[console.choose(question.text, choices, default=0)]
        else:
            answer = console.ask(question.fault or question.text, question.default)
            console.echo(answer)
        if answer.casefold() == CANCEL.casefold():
            raise UsageError("Nothing has been started.")
        return answer

    def _run(self, call: Call) -> None:
        host, menu = self.host, self.host.menu
        if call.command.name != "more":
            self.console.echo(f"{call.command.name} {call.rest}".strip())
        try:
            reply = conduct(commands.run(call.command, host, call.rest), self._ask)
        except SoloError as error:
            self.console.say(str(error), "warning")
            return
        explained = [
            text for line in reply.lines for text in (line.text, line.aside) if call.command.name in SHOWING
        ]
        self.console.show([*reply.lines, *host.tutor.terms_in(explained)])
        if reply.then == "leave":
            raise EOFError
        if reply.then == "play":
            host.play_on(reply.events)
        elif reply.then == "look" and menu:
            self.display.put_up(host.new_menu())
        elif reply.then == "more" and menu and (first := host.new_menu()).folded:
            self.display.put_up(
                first.narrowed(first.folded, extra=shortcuts(host.game) if first.plans else ())
            )
        elif reply.then == "more":
            self.console.say("The menu has every option.")
