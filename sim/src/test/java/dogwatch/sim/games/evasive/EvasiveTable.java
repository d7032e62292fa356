package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A match of Evasive Run with a person in the seat. */
final class EvasiveTable {
    static final EvasiveGame GAME = new EvasiveGame();

    final Match<EvasiveOptions, EvasiveAction, EvasiveView> match;

    EvasiveTable(int difficulty, long seed, List<Modifier> modifiers) {
        match = Match.start(GAME, Setup.practice(GAME, difficulty, modifiers, seed, Player.HUMAN));
    }

    EvasiveTable(int difficulty, long seed) {
        this(difficulty, seed, List.of());
    }

    EvasiveView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(EvasiveAction action) {
        return match.act(Seat.FIRST, action);
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }

    List<Course> courses() {
        return view().chart().helm().coursesTo(view().chart().gate(), view().tank());
    }

    /** Returns the room that a course leaves from all that the chart shows. */
    double room(Course course) {
        EvasiveView.Chart chart = view().chart();
        return Math.min(course.gap(chart.rocks()), course.gap(chart.blindPatches()));
    }

    Course roomiest() {
        return Collections.max(courses(), Comparator.comparingDouble(this::room));
    }

    void plot(Course course) {
        for (int index = 0; index < Helm.BURNS; index++) {
            Burn burn = course.burns().get(index);
            act(new EvasiveAction.Select(index));
            act(new EvasiveAction.SetBurn(burn.along(), burn.across()));
        }
    }

    /** Flies a course, until the next stretch appears or the match ends. */
    void fly(Course course) {
        plot(course);
        if (!act(new EvasiveAction.Launch()).accepted()) {
            throw new AssertionError("the launch was refused: " + course.burns());
        }
        while (!match.over() && view().phase() != EvasiveView.Phase.PLOTTING) {
            match.step();
        }
    }

    Result play(Function<EvasiveTable, Course> choice) {
        while (!match.over()) {
            fly(choice.apply(this));
        }
        return result();
    }

    Result result() {
        return match.ending().orElseThrow().result();
    }
}
