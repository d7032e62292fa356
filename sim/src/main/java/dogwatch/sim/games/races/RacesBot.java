package dogwatch.sim.games.races;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The races bot. No bet is better than another, so skill lies in the staking. An expert stakes just enough to reach the
 * target with one winner. A novice puts a fifth of the purse on the best form. Both leave once they have the target. A
 * random bot bets blindly.
 */
final class RacesBot implements Bot<RacesView, RacesAction> {
    private static final int TICKS_TO_READ = Ticks.of(1.5);
    private static final int NOVICE_PARTS = 5;
    private static final double UNKNOWN_FORM = 3.5;

    private final Skill skill;
    private final Rng rng;
    private int thought;

    RacesBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<RacesAction> decide(RacesView view) {
        if (view.phase() == RacesView.Phase.RUNNING
                || ++thought
                        < TICKS_TO_READ
                                + skill.profile().reactionTicks()
                                + skill.profile().pressTicks()) {
            return List.of();
        }
        thought = 0;
        if (view.phase() == RacesView.Phase.RESULT) {
            boolean content =
                    skill != Skill.RANDOM && view.profit() >= view.options().target();
            return List.of(content ? new RacesAction.Leave() : new RacesAction.Proceed());
        }
        boolean more = view.balance() > 0 && (view.bets().isEmpty() || (skill == Skill.RANDOM && rng.nextInt(2) == 0));
        return List.of(more ? new RacesAction.Back(bet(view)) : new RacesAction.Proceed());
    }

    private Bet bet(RacesView view) {
        if (skill == Skill.RANDOM) {
            return new Bet(
                    rng.nextInt(Runner.FIELD), rng.pick(List.of(BetKind.values())), 1 + rng.nextInt(view.balance()));
        } else if (skill == Skill.NOVICE) {
            return new Bet(
                    bestForm(view.field()),
                    BetKind.WIN,
                    Math.min(view.balance(), Math.max(1, view.options().bank() / NOVICE_PARTS)));
        }
        // Pick the longest odds that the purse can keep paying for over the races that are left.
        int share = Math.max(1, view.balance() / (view.options().races() - view.race() + 1));
        int lane = IntStream.range(0, Runner.FIELD)
                .boxed()
                .filter(each -> view.odds().get(each).offers(BetKind.WIN))
                .min(Comparator.comparingInt(each -> Math.abs(needed(view, each) - share)))
                .orElseThrow();
        return new Bet(lane, BetKind.WIN, Math.min(view.balance(), needed(view, lane)));
    }

    private static int needed(RacesView view, int lane) {
        double wanted = view.options().target() - view.profit();
        return (int) Math.ceil(wanted * Odds.EVEN / (view.odds().get(lane).win() - Odds.EVEN));
    }

    static int bestForm(List<Runner> field) {
        return IntStream.range(0, field.size())
                .boxed()
                .min(Comparator.comparingDouble(lane -> field.get(lane).form().stream()
                        .mapToInt(Integer::intValue)
                        .average()
                        .orElse(UNKNOWN_FORM)))
                .orElseThrow();
    }
}
