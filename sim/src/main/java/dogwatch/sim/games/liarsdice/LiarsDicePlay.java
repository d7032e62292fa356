package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.CommonResults;
import dogwatch.sim.games.liarsdice.LiarsDiceView.Call;
import dogwatch.sim.games.liarsdice.LiarsDiceView.Phase;
import dogwatch.sim.games.liarsdice.LiarsDiceView.Showdown;
import dogwatch.sim.games.liarsdice.PlayerStatus.Standing;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One match of liar's dice: a few rounds, each played until one player is left to take the pot. */
final class LiarsDicePlay implements Play<LiarsDiceAction, LiarsDiceView> {
    /** A bid on a face of which the bidder holds fewer than this is a bluff. */
    static final int HONEST_DICE = 2;

    private static final int REVEAL_TICKS = Ticks.of(4.5);
    private static final int PAYOUT_TICKS = Ticks.of(2.5);

    private final LiarsDiceOptions options;
    private final Rng dice;
    private final Rng nerves;
    private final List<PlayerStatus> chairs = new ArrayList<>();
    private final List<List<Integer>> hands = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final LiarsDiceGrader grader;
    /** The views, cached until something changes, because four bots ask for them on every tick. */
    private final List<LiarsDiceView> views = new ArrayList<>();

    private Phase phase = Phase.ANTE;
    private @Nullable Showdown showdown;
    private @Nullable Result result;
    private int round;
    private int rolls;
    private int turn;
    private int bet;
    private int limit;
    private int waited;

    LiarsDicePlay(Setup<LiarsDiceOptions> setup, Rng rng) {
        options = setup.options();
        grader = new LiarsDiceGrader(setup.seats().size());
        dice = rng.split("dice");
        nerves = rng.split("nerves");
        List<Opponent> crew = rng.split("crew").shuffled(List.of(Opponent.values()));
        Numbers.require("seats", setup.seats().size(), 2, crew.size());
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            boolean person = seat == 0 || (seat == 1 && !(setup.seats().get(seat) instanceof Player.Computer));
            Opponent opponent = person ? null : crew.get(seat);
            PlayStyle playStyle =
                    opponent == null ? PlayStyle.PLAIN : options.tempers().get(Keys.position(opponent));
            LoungePlayer loungePlayer = person && seat < options.patrons().size()
                    ? options.patrons().get(seat)
                    : new LoungePlayer(0, 0);
            chairs.add(new PlayerStatus(opponent, playStyle, loungePlayer, Standing.IN, 0, 0, 0));
            hands.add(List.of());
        }
        askForAnte();
    }

    private void askForAnte() {
        phase = Phase.ANTE;
        turn = 0;
        bet = 0;
        calls.clear();
        chairs.replaceAll(PlayerStatus::afresh);
        hands.replaceAll(hand -> List.of());
        limit = chairs.stream()
                .filter(chair -> chair.regular() == null)
                .mapToInt(PlayerStatus::purse)
                .reduce(options.limit(), Math::min);
    }

    @Override
    @Exhaustive(value = LiarsDiceAction.class, otherwise = LiarsDiceAction.Leave.class)
    public Verdict act(Seat seat, LiarsDiceAction action) {
        Verdict verdict = LegalMoves.judge(view(seat), action);
        if (!verdict.accepted()) {
            return verdict;
        }
        if (action instanceof LiarsDiceAction.Ante ante) {
            bet = ante.credits();
            chairs.replaceAll(chair -> chair.paidUpTo(bet));
            turn = round++ % chairs.size();
            roll();
        } else if (action instanceof LiarsDiceAction.Raise raise) {
            raise(raise);
        } else if (action instanceof LiarsDiceAction.Challenge) {
            challenge(view(seat));
        } else if (action instanceof LiarsDiceAction.Fold) {
            change(turn, chair -> chair.with(Standing.FOLDED));
            passTurn();
        } else {
            finish();
        }
        changed();
        return verdict;
    }

    private void roll() {
        phase = Phase.BIDDING;
        rolls++;
        calls.clear();
        for (int seat = 0; seat < chairs.size(); seat++) {
            hands.set(seat, chairs.get(seat).in() ? rolled(dice) : List.of());
        }
    }

    private static List<Integer> rolled(Rng rng) {
        return IntStream.range(0, Bid.HAND)
                .mapToObj(die -> 1 + rng.nextInt(Bid.FACES))
                .sorted()
                .toList();
    }

    private void raise(LiarsDiceAction.Raise raise) {
        bet += raise.credits();
        change(turn, chair -> chair.paidUpTo(bet));
        boolean slips = nerves.chance(bluffs(turn, raise.bid()) ? options.tellOnBluff() : options.tellOnTruth());
        calls.add(new Call(
                turn, raise.bid(), raise.credits(), slips && chairs.get(turn).regular() != null));
        passTurn();
    }

    private boolean bluffs(int seat, Bid bid) {
        return bid.countIn(hands.get(seat)) < HONEST_DICE;
    }

    private void challenge(LiarsDiceView challenger) {
        Call call = challenger.standing().orElseThrow();
        change(turn, chair -> chair.paidUpTo(bet));
        Showdown shown = new Showdown(call, turn, BidOdds.swayed(challenger, call.bid(), false), List.copyOf(hands));
        if (!shown.held() && bluffs(call.seat(), call.bid())) {
            change(call.seat(), PlayerStatus::caughtOut);
        }
        grader.wonChallenge(shown.held() ? call.seat() : turn);
        showdown = shown;
        phase = Phase.REVEAL;
    }

    /** Puts out the loser and any who had folded. The next player after the loser opens. */
    private void eliminate(int loser) {
        showdown = null;
        change(loser, chair -> chair.with(Standing.OUT));
        chairs.replaceAll(chair -> chair.in() ? chair : chair.with(Standing.OUT));
        turn = loser;
        passTurn();
        if (phase != Phase.PAYOUT) {
            roll();
        }
    }

    private void passTurn() {
        do {
            turn = (turn + 1) % chairs.size();
        } while (!chairs.get(turn).in());
        if (chairs.stream().filter(PlayerStatus::in).count() == 1) {
            int pot = chairs.stream().mapToInt(PlayerStatus::paid).sum();
            change(turn, chair -> chair.collecting(pot));
            phase = Phase.PAYOUT;
            grader.wonPot(turn);
        }
    }

    private void change(int seat, UnaryOperator<PlayerStatus> change) {
        chairs.set(seat, change.apply(chairs.get(seat)));
    }

    private void changed() {
        waited = 0;
        views.clear();
    }

    private void finish() {
        result = LiarsDiceGrader.grade(grader.of(0), chairs.get(0).net(), round, options.rounds());
    }

    @Override
    public void tick() {
        waited++;
        if (showdown != null) {
            if (waited >= REVEAL_TICKS) {
                eliminate(showdown.loser());
                changed();
            }
        } else if (phase == Phase.PAYOUT) {
            if (waited >= PAYOUT_TICKS && round == options.rounds()) {
                finish();
            } else if (waited >= PAYOUT_TICKS) {
                askForAnte();
                changed();
            }
        } else if (waited >= Ticks.of(options.idleSeconds())) {
            result = stop(StopReason.TIMEOUT);
        }
    }

    @Override
    public LiarsDiceView view(Seat seat) {
        while (views.size() <= seat.index()) {
            int index = views.size();
            views.add(new LiarsDiceView(
                    index,
                    phase,
                    round,
                    rolls,
                    turn,
                    bet,
                    limit,
                    List.copyOf(chairs),
                    hands.get(index),
                    List.copyOf(calls),
                    showdown,
                    grader.of(index),
                    options));
        }
        return views.get(seat.index());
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
        out.add(phase).add(round).add(rolls).add(turn).add(bet).add(limit).add(waited);
        chairs.forEach(chair ->
                out.add(chair.standing()).add(chair.paid()).add(chair.net()).add(chair.caught()));
        hands.forEach(hand -> hand.forEach(face -> out.add(face.longValue())));
        calls.forEach(
                call -> out.add(call.bid().quantity()).add(call.bid().face()).add(call.tell()));
        grader.digest(out);
        dice.digest(out);
        nerves.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        if (phase != Phase.BIDDING) {
            return false;
        }
        for (int other = 0; other < hands.size(); other++) {
            if (other != seat.index() && !hands.get(other).isEmpty()) {
                hands.set(other, rolled(rng));
            }
        }
        views.clear();
        return true;
    }
}
