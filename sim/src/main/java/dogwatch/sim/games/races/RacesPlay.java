package dogwatch.sim.games.races;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.CommonResults;
import dogwatch.sim.games.races.RacesView.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One match of a few races, each with its betting, its running and its result. */
final class RacesPlay implements Play<RacesAction, RacesView> {
    /** The wait in the starting traps before a race begins. */
    private static final int START_TICKS = Ticks.of(1.2);
    /** The time that the animals have to pull up before the result is shown. */
    private static final int PULL_UP_TICKS = Ticks.of(1);

    private static final double NEAR_MISS_SHARE = 0.25;

    private final RacesOptions options;
    private final Rng rng;
    private final List<Bet> bets = new ArrayList<>();
    private Phase phase = Phase.CARD;
    private List<Runner> field;
    private List<Runner> stable;
    private List<Odds> odds;
    private List<Integer> payouts = List.of();
    private Race race;
    private RacesView.@Nullable Certificate certificate;
    private @Nullable RacesView view;
    private @Nullable Result result;
    private int number = 1;
    private int balance;
    private int ticksRun;
    private int waited;
    private boolean collected;

    RacesPlay(RacesOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
        balance = options.bank();
        stable = options.stable().isEmpty() ? Stable.founded(rng) : options.stable();
        field = stable;
        odds = Odds.of(field, options, rng);
        race = new Race(Race.buildsOf(field), rng);
    }

    @Override
    public Verdict act(Seat seat, RacesAction action) {
        Verdict verdict = carryOut(view(seat), action);
        if (verdict.accepted()) {
            waited = 0;
            view = null;
        }
        return verdict;
    }

    @Exhaustive(value = RacesAction.class, otherwise = RacesAction.Proceed.class)
    private Verdict carryOut(RacesView now, RacesAction action) {
        if (phase == Phase.RUNNING) {
            return Verdict.refuse("refused.running");
        } else if (action instanceof RacesAction.Back back) {
            return back(now, back.bet());
        } else if (action instanceof RacesAction.Withdraw withdraw) {
            if (phase != Phase.CARD || now.stakeOn(withdraw.lane(), withdraw.wager()) == 0) {
                return Verdict.refuse("refused.no_bet");
            }
            refund(bet -> bet.lane() == withdraw.lane() && bet.wager() == withdraw.wager());
        } else if (action instanceof RacesAction.Leave || now.lastResult()) {
            if (!now.mayLeave()) {
                return Verdict.refuse("refused.leave");
            }
            refund(bet -> phase == Phase.CARD);
            result = grade();
        } else if (phase == Phase.CARD) {
            phase = Phase.RUNNING;
        } else {
            openNextCard();
        }
        return Verdict.accept();
    }

    private Verdict back(RacesView now, Bet bet) {
        if (phase != Phase.CARD
                || !Numbers.inRange(bet.lane(), 0, field.size() - 1)
                || !odds.get(bet.lane()).offers(bet.wager())) {
            return Verdict.refuse("refused.closed");
        } else if (bet.credits() <= 0) {
            return Verdict.refuse("refused.nothing");
        } else if (bet.credits() > balance + now.stakeOn(bet.lane(), bet.wager())) {
            return Verdict.refuse("refused.purse");
        }
        refund(other -> other.lane() == bet.lane() && other.wager() == bet.wager());
        bets.add(bet);
        balance -= bet.credits();
        return Verdict.accept();
    }

    private void refund(Predicate<Bet> which) {
        balance += bets.stream().filter(which).mapToInt(Bet::credits).sum();
        bets.removeIf(which);
    }

    private void openNextCard() {
        phase = Phase.CARD;
        number++;
        ticksRun = 0;
        bets.clear();
        payouts = List.of();
        field = stable;
        odds = Odds.of(field, options, rng);
        race = new Race(Race.buildsOf(field), rng);
    }

    private static double seconds(int ticks) {
        return Ticks.toSeconds(Math.max(0, ticks - START_TICKS));
    }

    @Override
    public void tick() {
        if (phase == Phase.RUNNING) {
            ticksRun++;
            view = null;
            if (race.home(seconds(ticksRun - PULL_UP_TICKS)).size() == field.size()) {
                settle();
            }
        } else if (++waited >= Ticks.of(options.idleSeconds())) {
            result = stop(StopReason.TIMEOUT);
        }
    }

    private void settle() {
        phase = Phase.RESULT;
        payouts = bets.stream()
                .map(bet -> odds.get(bet.lane()).payout(bet, race.place(bet.lane()), rng))
                .toList();
        int paid = payouts.stream().mapToInt(Integer::intValue).sum();
        balance += paid;
        collected |= paid > 0;
        List<Integer> order = race.home(seconds(ticksRun));
        if (bets.stream().anyMatch(bet -> bet.lane() == order.get(0))) {
            certificate = new RacesView.Certificate(
                    number, order.get(0), order.stream().map(field::get).toList());
        }
        stable = Stable.after(field, race, rng);
    }

    private Result grade() {
        int profit = balance - options.bank();
        int target = options.target();
        Message reason = Message.of(profit < 0 ? "result.down" : "result.up", Math.abs(profit), target);
        if (profit >= target) {
            return Result.graded(Outcome.SUCCESS, (double) (profit - target) / options.bank(), reason);
        } else if (profit < 0 || !collected) {
            return Result.graded(Outcome.FAILURE, collected ? (double) balance / options.bank() : 0, reason);
        }
        Result partial = Result.graded(Outcome.PARTIAL, (double) profit / target, reason);
        return target - profit <= NEAR_MISS_SHARE * target
                ? partial.withNearMiss(Message.of("result.near", target - profit))
                : partial;
    }

    @Override
    public RacesView view(Seat seat) {
        if (view == null) {
            double now = seconds(ticksRun);
            List<Double> progress = new ArrayList<>();
            for (int lane = 0; lane < field.size(); lane++) {
                progress.add(race.progress(lane, now));
            }
            view = new RacesView(
                    phase,
                    number,
                    balance,
                    field,
                    stable,
                    odds,
                    List.copyOf(bets),
                    List.copyOf(progress),
                    race.home(now),
                    payouts,
                    certificate,
                    options);
        }
        return view;
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : CommonResults.idle();
    }

    @Override
    public void digest(Digest out) {
        out.add(phase).add(number).add(balance).add(ticksRun).add(waited).add(collected);
        bets.forEach(bet -> out.add(bet.lane()).add(bet.wager()).add(bet.credits()));
        stable.forEach(runner -> out.add(runner.coat()).add(runner.racesLeft()));
        race.digest(out);
        rng.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng other) {
        race.redraw(seconds(ticksRun), other);
        view = null;
        return phase != Phase.RESULT;
    }
}
