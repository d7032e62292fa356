package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.hockey.HockeyView.Phase;
import dogwatch.sim.games.hockey.HockeyView.What;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One match: its phases, and what leads from each to the next. */
final class HockeyPlay implements Play<HockeyAction, HockeyView> {
    private static final int FACE_OFF_TICKS = Ticks.of(1.2);
    private static final int STOPPAGE_TICKS = Ticks.of(2.2);

    private final HockeyOptions options;
    private final TwoASide seating;
    private final Rng rng;
    private final MatchStats book;
    private final SkaterControls skaterControls;
    private final PeriodClock periods;
    private @Nullable Cup cup;
    private LivePlay livePlay;
    private Phase phase = Phase.TABLE;
    private int ticksLeft;
    private @Nullable Result result;

    HockeyPlay(HockeyOptions options, TwoASide seating, Rng rng) {
        this.options = options;
        this.seating = seating;
        this.rng = rng;
        cup = options.cup();
        book = new MatchStats(options, rng.split("hits"));
        skaterControls = new SkaterControls(options, seating, rng);
        livePlay = lineUp(place -> options.team(TwoASide.sideOf(place)).roster().get(0));
        periods = new PeriodClock(options.clock());
        enter(cup == null ? Phase.LINE_UP : Phase.TABLE);
    }

    private LivePlay lineUp(IntFunction<Skater> skaterIn) {
        return new LivePlay(
                options,
                IntStream.range(0, TwoASide.PLACES)
                        .mapToObj(place -> options.buildOf(skaterIn.apply(place), TwoASide.sideOf(place)))
                        .toList(),
                book);
    }

    private void enter(Phase next) {
        phase = next;
        ticksLeft = switch (next) {
            case TABLE, LINE_UP -> Ticks.of(options.clock().choosingSeconds());
            case FACE_OFF -> FACE_OFF_TICKS;
            case GOAL, GLOVES_OFF, EJECTION, HORN -> STOPPAGE_TICKS;
            case FIGHT -> Ticks.of(options.fights().seconds());
            case PLAY, OVER -> 0;
        };
    }

    @Override
    public Verdict act(Seat seat, HockeyAction action) {
        Verdict verdict = carryOut(seat, action);
        if (verdict.accepted()) {
            skaterControls.heardFrom(TwoASide.sideOf(seating.placeOf(seat)));
        }
        return verdict;
    }

    @Exhaustive(HockeyAction.class)
    private Verdict carryOut(Seat seat, HockeyAction action) {
        int place = seating.placeOf(seat);
        if (action instanceof HockeyAction.Drive drive) {
            return skaterControls.drive(place, drive);
        } else if (action instanceof HockeyAction.Pick pick) {
            return pick(seat, pick.skater());
        } else if (action instanceof HockeyAction.Length wanted
                && seat.equals(Seat.FIRST)
                && view(seat).opening()) {
            return periods.chooseLength(wanted.choice());
        } else if (action instanceof HockeyAction.Proceed
                && phase == Phase.TABLE
                && TwoASide.sideOf(place) == TwoASide.HOME) {
            enter(Phase.LINE_UP);
            return Verdict.accept();
        } else if (action instanceof HockeyAction.Box box
                && box.blow() != null
                && view(seat).boxes(seat)) {
            return requireNonNull(book.currentFight()).start(TwoASide.sideOf(place), box.blow());
        } else if (phase == Phase.PLAY
                && (action instanceof HockeyAction.Lunge || action instanceof HockeyAction.Spin)) {
            return SkaterControls.dash(place, action, livePlay, book);
        }
        return Verdict.refuse("hockey.refused.not_now");
    }

    private Verdict pick(Seat seat, int skater) {
        OptionalInt vacancy = view(seat).vacancyOf(seat);
        if (vacancy.isEmpty()) {
            return Verdict.refuse("hockey.refused.not_now");
        } else if (!book.benchOf(vacancy.getAsInt()).free(skater)) {
            return Verdict.refuse("hockey.refused.not_free");
        }
        book.pick(vacancy.getAsInt(), skater);
        if (book.benches().stream().noneMatch(bench -> bench.onIce().contains(Bench.NOBODY))) {
            resume();
        }
        return Verdict.accept();
    }

    @Override
    public void tick() {
        if (phase == Phase.PLAY) {
            play();
            return;
        } else if (phase == Phase.FACE_OFF) {
            skaterControls.standBy(livePlay.ice());
        } else if (phase == Phase.FIGHT) {
            requireNonNull(book.currentFight()).tick();
            ticksLeft = book.currentFight().knockedOut() ? 1 : ticksLeft;
        }
        if (--ticksLeft == 0) {
            moveOn();
        }
    }

    private void moveOn() {
        switch (phase) {
            case TABLE, LINE_UP ->
                forfeit(
                        book.benches().get(TwoASide.HOME).onIce().contains(Bench.NOBODY)
                                ? TwoASide.HOME
                                : TwoASide.AWAY);
            case FACE_OFF -> {
                livePlay.drop(rng);
                book.note(What.DROP, 0, Vec.ZERO);
                enter(Phase.PLAY);
            }
            case GOAL -> resume();
            case GLOVES_OFF -> enter(Phase.FIGHT);
            case FIGHT -> {
                book.settleFight();
                enter(Phase.EJECTION);
            }
            case EJECTION -> {
                book.sendOffLoser();
                enter(Phase.LINE_UP);
            }
            case HORN -> endPeriod();
            case PLAY, OVER -> throw new IllegalStateException(phase + " has no countdown");
        }
    }

    private void play() {
        skaterControls.playMates(livePlay, book);
        livePlay.tick(skaterControls.drives());
        periods.tick();
        Puck puck = livePlay.ice().puck();
        if (periods.netsOpen() && !livePlay.ice().goalies().isEmpty()) {
            livePlay.openNets();
            book.note(What.OPEN_NETS, 0, Vec.ZERO);
        }
        if (puck.inGoal()) {
            book.scored(livePlay.scorer(), puck.at());
            enter(Phase.GOAL);
        } else if (book.currentFight() != null || periods.runOut()) {
            resume();
        } else if (livePlay.frozen()) {
            book.note(What.FROZEN, 0, puck.at());
            resume();
        } else {
            skaterControls.absentSide().ifPresent(this::forfeit);
        }
    }

    private boolean level() {
        return book.sheet(TwoASide.HOME).goals() == book.sheet(TwoASide.AWAY).goals();
    }

    /** Starts whatever is due after a stoppage. */
    private void resume() {
        if (periods.suddenDeath() && !level()) {
            finish();
        } else if (book.currentFight() != null) {
            book.note(What.GLOVES_OFF, 0, Vec.ZERO);
            enter(Phase.GLOVES_OFF);
        } else if (periods.runOut()) {
            book.note(What.HORN, 0, Vec.ZERO);
            enter(Phase.HORN);
        } else {
            livePlay = lineUp(book::skaterIn);
            if (periods.netsOpen()) {
                livePlay.openNets();
            }
            enter(Phase.FACE_OFF);
        }
    }

    private void endPeriod() {
        if (periods.suddenDeath()) {
            // The goal is awarded to the side that forced more saves, or else to the visitors.
            boolean homeAhead = book.sheet(TwoASide.AWAY).saves()
                    > book.sheet(TwoASide.HOME).saves();
            book.scored(TwoASide.leaderOf(homeAhead ? TwoASide.HOME : TwoASide.AWAY), Vec.ZERO);
            finish();
        } else if (periods.lastOfRegulation() && !level()) {
            finish();
        } else {
            periods.next();
            book.changeLines();
            enter(Phase.LINE_UP);
        }
    }

    private void finish() {
        if (cup != null) {
            cup = cup.after(book.sheet(TwoASide.HOME), book.sheet(TwoASide.AWAY), rng.split("other rinks"));
        }
        result = HockeyGrader.played(book.sheet(TwoASide.HOME), book.sheet(TwoASide.AWAY), periods.suddenDeath());
        enter(Phase.OVER);
    }

    private void forfeit(int side) {
        result = HockeyGrader.forfeitedBy(side);
        enter(Phase.OVER);
    }

    @Override
    public HockeyView view(Seat seat) {
        Fight fight = book.currentFight();
        return new HockeyView(
                options,
                seating,
                seating.placeOf(seat),
                phase,
                ticksLeft,
                periods.number(),
                periods.ticksLeft(),
                periods.length(),
                book.benches(),
                livePlay.ice(),
                book.fights(),
                fight == null ? null : fight.view(),
                cup,
                book.news());
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT
                ? Result.aborted()
                : HockeyGrader.cutShort(book.sheet(TwoASide.HOME), book.sheet(TwoASide.AWAY));
    }

    @Override
    public void digest(Digest out) {
        out.add(phase).add(ticksLeft);
        periods.digest(out);
        book.digest(out);
        skaterControls.digest(out);
        livePlay.digest(out);
        rng.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng fresh) {
        return false;
    }
}
