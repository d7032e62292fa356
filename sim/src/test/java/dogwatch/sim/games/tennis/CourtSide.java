package dogwatch.sim.games.tennis;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.tennis.TennisView.Phase;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** A match that has been begun, whose seats a test works by hand or hands to bots. */
final class CourtSide {
    static final TennisGame GAME = new TennisGame();
    static final Seat VISITOR = new Seat(1);

    private final TennisPlay play;
    private final long seed;
    private final Map<Seat, Bot<TennisView, TennisAction>> bots = new LinkedHashMap<>();

    CourtSide(int difficulty, long seed, boolean doubles) {
        this.seed = seed;
        play = new TennisPlay(GAME.options(difficulty), new TwoASide(2), new Rng(seed).split("board"));
        act(Seat.FIRST, new TennisAction.Begin(doubles));
    }

    CourtSide seating(Seat seat, Skill skill) {
        if (skill != Skill.IDLE) {
            bots.put(seat, GAME.bot(skill, new Rng(seed).split("bot " + seat.index())));
        }
        return this;
    }

    TennisView view() {
        return play.view(Seat.FIRST);
    }

    Verdict act(Seat seat, TennisAction action) {
        return play.act(seat, action);
    }

    Seat server() {
        return view().seating().inChargeOf(view().server());
    }

    /** Straight over the net. */
    void serve(double power) {
        until(view -> view.phase() == Phase.AIM && view.angle() > -1e-9);
        act(server(), new TennisAction.Serve());
        until(view -> view.power() >= power);
        act(server(), new TennisAction.Serve());
    }

    void until(Predicate<TennisView> wanted) {
        while (!wanted.test(view()) && play.result().isEmpty()) {
            bots.forEach((seat, bot) -> bot.decide(play.view(seat)).forEach(action -> play.act(seat, action)));
            play.tick();
        }
        assertThat(view()).matches(wanted);
    }

    Result result() {
        until(view -> view.phase() == Phase.OVER);
        return play.result().orElseThrow();
    }
}
