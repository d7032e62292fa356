package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.talk.Phrase;
import java.util.List;

/** What a phrase is about. */
enum Topic {
    /** Its numbers are a direction and a count of squares. */
    GO,
    STOP,
    WAIT_FOR_VENT,
    ASK_STENCIL,
    ASK_WAYS,
    ASK_BEACON,
    /** Its number is a place in {@link #ANSWERS}. */
    STENCIL,
    /** Its numbers are directions. */
    WAYS,
    WALL,
    CABLE,
    SHUT,
    HURT,
    WHICH_WAY,
    HURRY;

    /** What the crawler can say of a square's stencil. */
    static final List<Symbol> ANSWERS = Lists.plus(Duct.STENCILS, Symbol.NONE);

    static final List<Direction> DIRECTIONS = List.of(Direction.values());

    static Topic of(Phrase phrase) {
        return Keys.parse(Topic.class, phrase.topic()).orElseThrow();
    }

    Phrase phrase() {
        return Phrase.of(Keys.of(this));
    }

    static Phrase go(Leg leg) {
        return Phrase.of(Keys.of(GO), DIRECTIONS.indexOf(leg.way()), leg.squares());
    }

    static Leg legIn(Phrase phrase) {
        return new Leg(DIRECTIONS.get(phrase.number(0)), phrase.number(1));
    }

    static Phrase stencil(Symbol stencil) {
        return Phrase.of(Keys.of(STENCIL), ANSWERS.indexOf(stencil));
    }

    static Symbol stencilIn(Phrase phrase) {
        return ANSWERS.get(phrase.number(0));
    }

    static Phrase ways(List<Direction> ways) {
        return new Phrase(Keys.of(WAYS), ways.stream().map(DIRECTIONS::indexOf).toList());
    }

    static List<Direction> waysIn(Phrase phrase) {
        return phrase.numbers().stream().map(DIRECTIONS::get).toList();
    }
}
