"""Turns the tree into closures, once. Each takes the run, its path and the names in scope."""

from collections.abc import Callable
from typing import Any

from warpdice.engine import limits
from warpdice.engine import syntax as s
from warpdice.engine.calls import arguments, chart_of, guarded, with_fallbacks
from warpdice.engine.chart import Accept, Chart
from warpdice.engine.dice import die
from warpdice.engine.errors import RefusedError, RequestError
from warpdice.engine.fills import CompiledOffer, Filler
from warpdice.engine.functions import as_number, as_whole
from warpdice.engine.nodes import Node
from warpdice.engine.pack import Slot
from warpdice.engine.params import as_typed
from warpdice.engine.parse_steps import percent_odds
from warpdice.engine.repeats import EXHAUSTED, REPEAT, Chooser, filtered, repeater, retrying
from warpdice.engine.run import Names, Roller, Run
from warpdice.engine.spelling import allowed, quoted
from warpdice.engine.values import Item, Note, Record, describe, flat, listed, record, show, sort_of, too_long

# What a pack's own mistake looks like from inside Python: a sum with text in it, a division by zero.
MISTAKES = (TypeError, ValueError, ArithmeticError, LookupError, AttributeError)

Named = list[tuple[str, str, Roller]]


def mistake(node: Node, what: str, error: Exception) -> RequestError:
    cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
    return RequestError(f"{node.source.name}:{node.line}: {what} could not be worked out: {cause[:200]}.")


def compile_definition(one: s.Definition) -> None:
    if isinstance(one, s.Table):
        one.roll = _table(one)
    elif isinstance(one, s.Generator):
        fallbacks = [(part.key, compiled(part.step)) for part in one.otherwise]
        one.roll = guarded(one, with_fallbacks(one, fallbacks, compiled(one.step)))
    elif isinstance(one, s.Recipe):
        one.roll = guarded(one, compiled(one.step))


def _table(table: s.Table) -> Roller:
    for column in table.columns:
        table.charts[column.name] = Chart(table, column, [compiled(row.step) for row in column.rows])
    roll = chart_of(table, None).plain_roller() if table.columns else _chance_list(table)
    leaf = not (table.uses or table.defaults or table.homebrew)
    return roll if leaf and table.columns else guarded(table, roll)


def _chance_list(table: s.Table) -> Roller:
    lines = [(f"/{line.key}", compiled(line.step), line) for line in table.lines]

    def roll(run: Run, path: str, names: Names) -> list[Any]:
        if not run.fussy:
            return flat([outcome(run, path + suffix, names) for suffix, outcome, _ in lines])
        values = []
        for suffix, outcome, line in lines:
            if run.house or line.origin != "house":
                values.append(value := outcome(run, path + suffix, names))
                run.explain(f"{path}{suffix}/chance", table.id, describe(value) if value else f"No: {line.label}")
        return flat(values)

    return roll


def compiled(step: s.Step) -> Roller:
    return _COMPILERS[type(step)](step)


def optional(step: s.Step | None) -> Roller | None:
    return None if step is None else compiled(step)


def _named(parts: tuple[s.Part, ...]) -> Named:
    return [(part.name, f"/{part.key}", compiled(part.step)) for part in parts]


def _checked(step: s.Step, node: Node, read: Callable[[Any], Any]) -> Roller:
    """A step whose value must pass `read`."""
    roll = compiled(step)

    def check(run: Run, path: str, names: Names) -> Any:
        value = roll(run, path, names)
        try:
            return read(value)
        except TypeError as error:
            raise mistake(node, "this", error) from None

    return check


def _whole(step: s.Step | None, node: Node) -> Roller | None:
    return None if step is None else _checked(step, node, as_whole)


def _const(step: s.Const) -> Roller:
    value = step.value
    if not (isinstance(value, Item) and value.homebrew):
        return lambda run, path, names: value

    def touch(run: Run, path: str, names: Names) -> Item:
        run.homebrew.update(value.homebrew)
        return value

    return touch


def _throw(step: s.Throw) -> Roller:
    dice = step.dice
    return lambda run, path, names: run.throw(path, dice)


def _formula(step: s.Formula) -> Roller:
    roll = step.roll
    if step.name:
        return roll

    def work_out(run: Run, path: str, names: Names) -> Any:
        try:
            return roll(run, path, names)
        except MISTAKES as error:
            raise mistake(step.node, quoted(step.text), error) from None

    return work_out


def _text(step: s.Text, spell: Callable[[Any], str] = show) -> Roller:
    pieces = [
        (piece.value, None) if isinstance(piece, s.Const) else (suffix, compiled(piece))
        for suffix, piece in step.pieces
    ]

    def write(run: Run, path: str, names: Names) -> str:
        text = ""
        for words, roll in pieces:
            if roll is None:
                text += words
                continue
            value = roll(run, path + words, names)
            text += value if type(value) is str else spell(value)
            if len(text) > 256:
                run.spend(len(text) >> 5)
        return text

    return write


def _many(step: s.Many) -> Roller:
    members = [(f"-{index}", compiled(member)) for index, member in enumerate(step.steps, 1)]

    def gather(run: Run, path: str, names: Names) -> list[Any]:
        values = flat([roll(run, path + suffix, names) for suffix, roll in members])
        run.steps_left -= len(values) >> 3
        return values

    return gather


def as_name(value: Any) -> str:
    return value if isinstance(value, str) else show(value)


def _finder(target: s.Target) -> Callable[[Run, str, Names], s.Definition]:
    fixed, options, fallback = target.fixed, target.options, target.fallback
    if fixed:
        return lambda run, path, names: fixed
    assert target.name
    write = _text(target.name, as_name)

    def find(run: Run, path: str, names: Names) -> s.Definition:
        name = write(run, path + "/which", names)
        found = options.get(name, fallback)
        if not found:
            raise RequestError(f"There is nothing called {quoted(name)} to roll. {allowed(name, options)}")
        return found

    return find


def _handed(parts: tuple[s.Part, ...]) -> Callable[[Run, str, Names], Names]:
    given = _named(parts)
    return lambda run, path, names: {name: roll(run, path + suffix, names) for name, suffix, roll in given}


def _make(step: s.Make | s.Roll) -> Roller:
    fixed, find, hand, given = step.target.fixed, _finder(step.target), _handed(step.given), bool(step.given)
    if fixed and not given and not isinstance(fixed, s.Generator):
        # What is compiled already is called directly. The rest, which may be recursive, is found when called.
        return getattr(fixed, "roll", None) or (lambda run, path, names: fixed.roll(run, path, names))

    def call(run: Run, path: str, names: Names) -> Any:
        one = find(run, path, names)
        if type(one) is s.Generator:
            return one.roll(run, path, arguments(one, hand(run, path, names)))
        return one.roll(run, path, names | hand(run, path, names) if given else names)

    return call


def _roll(step: s.Roll) -> Roller:
    if not (step.column or step.modifier or step.die or step.total):
        return _make(step)
    return _or_nothing(_table_chooser(step))


def _or_nothing(choose: Chooser) -> Roller:
    def roll(run: Run, path: str, names: Names) -> Any:
        value = choose(run, path, names, None)
        return None if value is EXHAUSTED else value

    return roll


def _table_chooser(step: s.Roll) -> Chooser:
    find, hand, node = _finder(step.target), _handed(step.given), step.target.node
    column, modifier, total = optional(step.column), _whole(step.modifier, node), _whole(step.total, node)

    def choose(run: Run, path: str, names: Names, accept: Accept | None) -> Any:
        table = find(run, path, names)
        assert isinstance(table, s.Table)
        inner = names | hand(run, path, names)
        if table.lines:
            return retrying(table.roll, 0)(run, path, inner, accept)
        name = column(run, path + "/column", names) if column else None
        chart = chart_of(table, None if name is None else as_name(name))
        shift = modifier(run, path + "/modifier", names) if modifier else 0
        score = total(run, path + "/total", names) + shift if total else None

        def roll(run: Run, path: str, names: Names) -> Any:
            if score is None:
                rolled = chart.roll(run, path, names, accept, step.die, shift)
                return rolled.value if rolled else EXHAUSTED
            return chart.look_up(run, path, names, score).value

        if score is None:
            return guarded(table, roll)(run, path, inner)
        return retrying(guarded(table, roll), 0)(run, path, inner, accept)

    return choose


def _pick(step: s.Pick) -> Roller:
    def nth(run: Run, path: str, count: int) -> int:
        return run.throw(path, die(count)) - 1 if count > 1 else 0

    if isinstance(step.among, s.Many):
        options = [compiled(option) for option in step.among.steps] or [compiled(s.NOTHING)]

        def pick_step(run: Run, path: str, names: Names) -> Any:
            value = options[nth(run, path, len(options))](run, path + "/then", names)
            if run.watched:
                run.explain(path, None, describe(value))
            return value

        return pick_step
    among = compiled(step.among)

    def pick_member(run: Run, path: str, names: Names) -> Any:
        members = listed(among(run, path + "/among", names)) or [None]
        value = members[nth(run, path, len(members))]
        if run.watched:
            run.explain(path, None, describe(value))
        return value

    return pick_member


def _all(step: s.All) -> Roller:
    parts = _named(step.parts)

    def gather(run: Run, path: str, names: Names) -> list[Any]:
        names, values = names.copy(), []
        for name, suffix, roll in parts:
            value = names[name] = roll(run, path + suffix, names)
            if type(value) is list:
                values += value
                if len(values) > limits.LIST_LENGTH:
                    raise too_long()
                run.steps_left -= len(value) >> 3
            elif value is not None:
                values.append(value)
        return values

    return gather


def _fields_of(parts: tuple[s.Part, ...]) -> Callable[[Run, str, Names], Names]:
    fields = [(part.key, part.name, f"/{part.key}", compiled(part.step)) for part in parts]

    def gather(run: Run, path: str, names: Names) -> Names:
        names, values = names.copy(), {}
        for key, name, suffix, roll in fields:
            values[key] = names[name] = roll(run, path + suffix, names)
        return values

    return gather


def _fields(step: s.Fields) -> Roller:
    gather, placed = _fields_of(step.parts), any(part.key == "kind" for part in step.parts)

    def make_record(run: Run, path: str, names: Names) -> Record:
        values = gather(run, path, names)
        if placed:
            run.visit(path)
            values = {"kind": values["kind"], "path": path[1:], **values}
        return record(values, run.spend)

    return make_record


def _case(step: s.Case) -> Roller:
    subject, otherwise = compiled(step.subject), compiled(step.otherwise)
    branches = {key: compiled(branch) for key, branch in step.of.items()}

    def branch(run: Run, path: str, names: Names) -> Any:
        value = subject(run, path + "/case", names)
        key = "nothing" if value is None else show(value) if isinstance(value, dict | list) else as_typed(value)
        return branches.get(key, otherwise)(run, path, names)

    return branch


def _refuse(step: s.Refuse) -> Roller:
    reason = compiled(step.reason)

    def refuse(run: Run, path: str, names: Names) -> None:
        raise RefusedError(show(reason(run, path, names)))

    return refuse


def _build(step: s.Build) -> Roller:
    build, pack = step.builder.build, step.pack
    verb = step.node.as_text("a verb")
    # What is built on keeps the paths that it has alone, and so does kit.
    parts = [
        (part.key, "" if slot is Slot.KIT or part.key == verb else f"/{part.key}", compiled(part.step))
        for part, slot in step.parts
    ]

    def finish(run: Run, path: str, names: Names) -> Record:
        names, given = names.copy(), {}
        size = 0
        for name, suffix, roll in parts:
            value = given[name] = names[name] = roll(run, path + suffix, names)
            if type(value) is list:
                size += len(value)
        run.steps_left -= 8 * size
        if run.watched:
            run.visit(path)
        try:
            return build(pack, given, path[1:], run.notes)
        except MISTAKES as error:
            raise mistake(step.node, f"this {verb}", error) from None

    return finish


def _fill(step: s.Fill) -> Roller:
    def number(one: s.Step) -> Roller:
        return _checked(one, step.node, as_number)

    def whole(one: s.Step) -> Roller:
        return _checked(one, step.node, as_whole)

    offers = [
        CompiledOffer(
            one.key,
            compiled(one.step),
            whole(one.needed),
            whole(one.weight),
            compiled(one.options),
            number(one.share),
            one.steps,
        )
        for one in step.offers
    ]
    balances = [(number(balance), strict) for balance, strict in step.balances]
    return Filler(
        number(step.budget), offers, number(step.price), balances, whole(step.rounds), compiled(step.short)
    ).roll


def _dresser(step: s.Dress) -> Callable[[Run, str, Names, Any], Any]:
    quantity, details = _whole(step.quantity, step.node), _fields_of(step.details)

    def dress(run: Run, path: str, names: Names, value: Any) -> Any:
        if type(value) is list:
            run.spend(len(value) * step.steps)
            return flat([dress(run, f"{path}/item-{index}", names, one) for index, one in enumerate(value, 1)])
        if value is None or value is EXHAUSTED:
            return value
        if not isinstance(value, Item):
            error = TypeError(f"'count', 'details' and 'to' need a catalogue item, not {sort_of(value)}")
            raise mistake(step.node, "this", error)
        names = {**names, "it": value}
        number = quantity(run, path + "/count", names) if quantity else None
        if number is not None and number < 1:
            return None
        run.spend(4 + len(value.details))
        return value.but(quantity=number, details=details(run, path, names), to=step.to)

    return dress


def _dress(step: s.Dress) -> Roller:
    body, dress = compiled(step.body), _dresser(step)
    return lambda run, path, names: dress(run, path, names, body(run, path, names))


def chooser(step: s.Step, steps: int) -> Chooser:
    """The step, rolled again until its result is accepted. A table can tell when it has nothing left."""
    if isinstance(step, s.Roll):
        return _table_chooser(step)
    if isinstance(step, s.Filter):
        return filtered(chooser(step.body, step.steps), optional(step.barred), optional(step.only), step.steps)
    if isinstance(step, s.Dress):
        body, dress = chooser(step.body, steps), _dresser(step)
        return lambda run, path, names, accept: dress(run, path, names, body(run, path, names, accept))
    return retrying(compiled(step), steps)


def _repeat(step: s.Repeat) -> Roller:
    node, fussy = step.node, step.most or step.budget
    return repeater(
        step,
        body=None if fussy else compiled(step.body),
        choose=chooser(step.body, step.steps) if fussy else None,
        times=_whole(step.times, node),
        each=optional(step.each),
        budget=step.budget and _checked(step.budget, node, as_number),
        cost=step.cost and _checked(step.cost, node, lambda cost: 1 if cost is None else as_number(cost)),
        until=optional(step.until),
        most=optional(step.most),
    )


def _marked(step: s.Marked) -> Roller:
    body, note = compiled(step.body), step.ruling.note

    def mark(run: Run, path: str, names: Names) -> Any:
        run.notes.append(note)
        value = body(run, path, names)
        if isinstance(value, Record) and step.origin != "printed" and "origin" not in value:
            return value.but(origin=step.origin, ruling=note.ruling)
        return value

    return mark


def _noted(step: s.Noted) -> Roller:
    body, note = compiled(step.body), compiled(step.note)

    def annotate(run: Run, path: str, names: Names) -> Any:
        if text := show(note(run, path + "/note", names)):
            run.notes.append(Note(None, text))
        return body(run, path, names)

    return annotate


def _when(step: s.When) -> Roller:
    test, body, otherwise = compiled(step.test), compiled(step.body), compiled(step.otherwise)
    return lambda run, path, names: (body if test(run, path + "/if", names) else otherwise)(run, path, names)


def _chance(step: s.Chance) -> Roller:
    body, otherwise, fixed = compiled(step.body), compiled(step.otherwise), step.odds
    if isinstance(fixed, s.Odds) and fixed.score in (0, fixed.sides):
        return body if fixed.score else otherwise
    odds = None if isinstance(fixed, s.Odds) else _checked(fixed, step.node, _as_odds)
    throw = (fixed.score, die(fixed.sides)) if isinstance(fixed, s.Odds) else (0, die(1))

    def chance(run: Run, path: str, names: Names) -> Any:
        score, dice = odds(run, path + "/odds", names) if odds else throw
        if 0 < score < dice.single:
            passed = run.throw(path + "/chance", dice) <= score
            if run.watched:
                run.explain(path + "/chance", None, f"{'Yes' if passed else 'No'} (needs {score} or less)")
        else:
            passed = score > 0
        return (body if passed else otherwise)(run, path, names)

    return chance


def _as_odds(percent: Any) -> Any:
    if type(percent) is int:
        return percent, die(100)
    score, sides = percent_odds(as_number(percent))
    return score, die(sides)


def _avoid(step: s.Avoid) -> Roller:
    items, body = compiled(step.items), compiled(step.body)

    def avoid(run: Run, path: str, names: Names) -> Any:
        barred = items(run, path + "/avoid", names)
        if not barred:
            return body(run, path, names)
        before = run.avoid, run.fussy
        run.avoid, run.fussy = run.avoid.union(one for one in listed(barred) if isinstance(one, str)), True
        run.spend(len(run.avoid) >> 2)
        value = body(run, path, names)
        run.avoid, run.fussy = before
        return value

    return avoid


def _let(step: s.Let) -> Roller:
    checks = [(f"/check-{index}", compiled(check)) for index, check in enumerate(step.checks, 1)]
    parts, body = _named(step.parts), compiled(step.body)

    def let(run: Run, path: str, names: Names) -> Any:
        for suffix, check in checks:
            check(run, path + suffix, names)
        names = names.copy()
        for name, suffix, roll in parts:
            names[name] = roll(run, path + suffix, names)
        return body(run, path, names)

    return let


def _alike(step: s.Alike) -> Roller:
    test, body = compiled(step.test), compiled(step.body)

    def share(run: Run, path: str, names: Names) -> Any:
        if not test(run, path + "/alike", names) or REPEAT not in names:
            return body(run, path, names)
        group = names[REPEAT]
        _, slash, below = path[len(group) :].partition("/")
        return run.shared(body, group + slash + below, names)

    return share


_COMPILERS: dict[type, Callable[[Any], Roller]] = {
    s.Const: _const,
    s.Throw: _throw,
    s.Formula: _formula,
    s.Text: _text,
    s.Many: _many,
    s.Roll: _roll,
    s.Make: _make,
    s.Pick: _pick,
    s.All: _all,
    s.Fields: _fields,
    s.Case: _case,
    s.Refuse: _refuse,
    s.Build: _build,
    s.Fill: _fill,
    s.Dress: _dress,
    s.Filter: lambda step: _or_nothing(chooser(step, 0)),
    s.Repeat: _repeat,
    s.Marked: _marked,
    s.Noted: _noted,
    s.When: _when,
    s.Chance: _chance,
    s.Avoid: _avoid,
    s.Let: _let,
    s.Alike: _alike,
}
