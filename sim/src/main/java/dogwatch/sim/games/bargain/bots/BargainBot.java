package dogwatch.sim.games.bargain.bots;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.games.bargain.guide.AutoWalkStop;
import dogwatch.sim.games.bargain.guide.DirectionMeaning;
import dogwatch.sim.games.bargain.guide.RouteFinder;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealId;
import java.util.List;

/** A bot that explores, fights what it meets and takes the stairs, at its profile's pace. It picks deals at random. */
public final class BargainBot implements Bot<BargainView, BargainAction> {
    /** How long the bot takes to read an offer, in multiples of its reaction time. */
    private static final int READING_REACTIONS = 8;

    /** Below this share of its health, the bot prefers healing to signing a deal or fighting. */
    private static final double LOW_HEALTH = 0.5;

    private final SkillProfile profile;
    private final Rng rng;
    private final FightPlanner fightPlanner;
    private int waited;
    private int pause;

    public BargainBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        this.fightPlanner = new FightPlanner(profile, rng);
    }

    @Override
    public List<BargainAction> decide(BargainView view) {
        if (waited++ == 0) {
            pause = profile.pressTicks() + profile.reactionTicks() * reactions(view);
        }
        if (waited < pause) {
            return List.of();
        }
        waited = 0;
        return List.of(choose(view));
    }

    private static int reactions(BargainView view) {
        if (view.offer() != null) {
            return READING_REACTIONS;
        }
        return AutoWalkStop.present(view) ? 1 : 0;
    }

    private BargainAction choose(BargainView view) {
        boolean hurt = view.hero().health() < view.hero().maxHealth() * LOW_HEALTH;
        BargainView.Choice choice = view.offer();
        if (choice != null) {
            return hurt && choice.offer().canSkip()
                    ? new BargainAction.DealSkip()
                    : new BargainAction.DealChoose(
                            rng.pick(choice.offer().deals()).id());
        }
        RouteFinder ways = new RouteFinder(view);
        if (AutoWalkStop.present(view)) {
            return fightPlanner.choose(view, ways, hurt);
        }
        List<Cell> path = view.floor().candle() > view.floor().lowCandle()
                ? ways.pathToEnemy(enemy -> enemy.inSight() || enemy.kind().boss())
                : List.of();
        path = fightPlanner.pursue(view, ways, path).orElseGet(ways::explorePath);
        if (path.isEmpty() || wantsANap(view, path)) {
            return new BargainAction.Wait();
        }
        Cell next = path.get(0);
        return DirectionMeaning.actionFor(
                        view, StepDirection.towards(view.hero().at(), next))
                .orElse(new BargainAction.Wait());
    }

    /** Returns whether to wait beside the stairs, spending spare candle on healing with the nap deal. */
    private static boolean wantsANap(BargainView view, List<Cell> path) {
        return view.holds(DealId.SLOTH_NAP)
                && view.at(path.get(0)).terrain() == Terrain.STAIRS
                && view.hero().health() < view.hero().maxHealth()
                && view.floor().candle() > view.floor().lowCandle() / 2;
    }
}
