package dogwatch.sim.shared;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A match between people at different consoles. It orders their actions, pauses for those who are away, and has bots stand in for them.
 * A stand-in's moves are recorded as its seat's, so the recording replays like any other.
 */
public final class SharedMatch<O, A, V> {
    public static final int COUNT_IN_TICKS = Ticks.of(1.2);

    /** In a game of turns, a bot makes one move for a player who has kept the others waiting this long. */
    public static final int SLOWEST_TURN_TICKS = Ticks.of(90);

    /** More than a person can make with a held key. It keeps a faulty console from filling the recording. */
    private static final int MOST_ACTIONS_A_SECOND = 40;

    private final Match<O, A, V> match;
    private final int people;
    private final Attendance attendance;
    private final Map<Integer, Bot<V, A>> standIns = new TreeMap<>();
    private final int[] actionsThisSecond;
    private final int[] moves;
    private int countIn = COUNT_IN_TICKS;
    private int lastMoveAt;
    private boolean shipPaused;

    private SharedMatch(Match<O, A, V> match, boolean everyoneHere) {
        this.match = match;
        people = (int) match.setup().seats().stream()
                .takeWhile(player -> !(player instanceof Player.Computer))
                .count();
        attendance = new Attendance(people, everyoneHere);
        actionsThisSecond = new int[people];
        moves = new int[people];
        lastMoveAt = match.tick();
        match.resume();
    }

    public static <O, A, V> SharedMatch<O, A, V> start(Game<O, A, V> game, Setup<O> setup) {
        return new SharedMatch<>(Match.start(game, setup), true);
    }

    /** Rebuilds a match from its journal. It waits for its players to come back. */
    public static <O, A, V> SharedMatch<O, A, V> resume(Game<O, A, V> game, Recording<O, A> soFar) {
        return new SharedMatch<>(Replay.resume(game, soFar), false);
    }

    /** Returns the setup with the first seats given to that many people. Any further seat keeps its bot. */
    public static <O> Setup<O> seating(Setup<O> alone, int people) {
        List<Player> seats =
                new ArrayList<>(Collections.nCopies(people, alone.seats().get(Seat.FIRST.index())));
        alone.seats().stream().skip(people).forEach(seats::add);
        return new Setup<>(alone.context(), alone.seed(), alone.rulesVersion(), seats, alone.options());
    }

    public Match<O, A, V> match() {
        return match;
    }

    public MatchStage stage() {
        if (shipPaused) {
            return MatchStage.SHIP_PAUSED;
        } else if (attendance.waitTicks() > 0) {
            return MatchStage.WAITING;
        }
        return countIn > 0 ? MatchStage.COUNTING_IN : MatchStage.PLAYING;
    }

    public Presence presenceOf(int seat) {
        return attendance.of(seat);
    }

    public int movesOf(int seat) {
        return moves[seat];
    }

    public int pausesLeft(int seat) {
        return attendance.pausesLeft(seat);
    }

    /** Returns how many more seconds the match will wait for those who are away, rounded up. */
    public int waitSeconds() {
        return (attendance.waitTicks() + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND;
    }

    public void setHere(int seat, boolean here) {
        attendance.setHere(seat, here);
    }

    public void setShipPaused(boolean paused) {
        shipPaused = paused;
    }

    /** Gives the seat to a bot for good. The match is an abort once everyone has left. */
    public void leave(int seat) {
        attendance.leave(seat);
        abortIfDeserted();
    }

    public Verdict act(int seat, A action) {
        if (stage() != MatchStage.PLAYING || attendance.of(seat) != Presence.HERE) {
            return Verdict.refuse("match.paused");
        } else if (actionsThisSecond[seat] >= MOST_ACTIONS_A_SECOND) {
            return Verdict.refuse("match.too_fast");
        }
        actionsThisSecond[seat]++;
        moves[seat]++;
        return move(seat, action);
    }

    /** Lets one sixtieth of a second pass. */
    public void tick() {
        if (match.over()) {
            return;
        }
        MatchStage stage = stage();
        if (stage == MatchStage.PLAYING) {
            play();
        } else if (stage == MatchStage.COUNTING_IN) {
            countIn--;
        } else {
            countIn = COUNT_IN_TICKS;
        }
        if (!shipPaused) {
            attendance.tick();
            abortIfDeserted();
        }
    }

    private void play() {
        boolean stalled = match.game().info().pacing() == GameInfo.Pacing.TURN_BASED
                && match.tick() - lastMoveAt >= SLOWEST_TURN_TICKS;
        for (int seat = 0; seat < people && !match.over(); seat++) {
            if (attendance.of(seat) == Presence.HERE && !stalled) {
                standIns.remove(seat);
            } else {
                for (A action : standIns.computeIfAbsent(seat, this::standIn).decide(match.view(new Seat(seat)))) {
                    move(seat, action);
                }
            }
        }
        match.step();
        if (match.tick() % Ticks.PER_SECOND == 0) {
            Arrays.fill(actionsThisSecond, 0);
        }
    }

    private Bot<V, A> standIn(int seat) {
        return match.game()
                .bot(Skill.EXPERT, new Rng(match.setup().seed()).split("stand-in " + seat + " at " + match.tick()));
    }

    private Verdict move(int seat, A action) {
        Verdict verdict = match.act(new Seat(seat), action);
        if (verdict.accepted()) {
            lastMoveAt = match.tick();
        }
        return verdict;
    }

    private void abortIfDeserted() {
        if (attendance.deserted()) {
            match.abort();
        }
    }
}
