package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.TurnPhase;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** Whole runs in which an expert's moves, which get deep, are mixed with noise and nonsense. */
@Tag("bargain")
class AnyInputTest {
    private static final int SEEDS_A_TRY = Trace.FULL ? 20 : 1;

    @Property(tries = 15, seed = "7")
    void noInputCrashesSticksOrBreaksAnInvariant(@ForAll long first) {
        for (int run = 0; run < SEEDS_A_TRY; run++) {
            Rng rng = new Rng(first + run);
            Trace trace = new Trace(Trace.setup(
                    first + run,
                    Player.HUMAN,
                    rng.shuffled(List.of(DealId.values())).subList(0, rng.nextInt(8))));
            Bot<BargainView, BargainAction> expert = Trace.GAME.bot(Skill.EXPERT, rng);
            double noise = rng.pick(List.of(0.01, 0.05, 0.2, 1.0));
            trace.checking(() -> {
                while (!trace.match.over()) {
                    step(trace, rng.chance(noise) ? anyInput(rng) : Trace.next(expert, trace.view()));
                }
                assertThat(trace.capsHit()).isFalse();
            });
        }
    }

    private static BargainAction anyInput(Rng rng) {
        int dx = rng.pick(List.of(-1, -1, 0, 0, 1, 1, 2, Integer.MIN_VALUE));
        int dy = rng.nextInt(3) - 1;
        return rng.pick(List.of(
                new BargainAction.Move(dx, dy),
                new BargainAction.Attack(dx, dy),
                new BargainAction.Wait(),
                new BargainAction.DealSkip(),
                new BargainAction.DealChoose(""),
                new BargainAction.DealChoose(rng.pick(List.of(DealId.values())).id())));
    }

    private static void step(Trace trace, BargainAction input) {
        BargainView before = trace.view();
        String digest = trace.match.digest();
        Verdict verdict = trace.act(input);
        BargainView after = trace.view();
        if (verdict instanceof Verdict.Refused) {
            require(
                    before.offer() != null && trace.match.digest().equals(digest),
                    "a refusal comes in an offer and changes nothing");
            return;
        }
        require(
                after.turn() == before.turn() + (before.offer() == null ? 1 : 0),
                "every input outside an offer takes one turn");
        checkState(after);
        checkWarned(before, input, after);
    }

    private static void checkState(BargainView view) {
        BargainView.Hero hero = view.hero();
        require(
                hero.health() >= 0 && hero.health() <= hero.maxHealth() && hero.gold() >= 0,
                "the player's figures are in range");
        require((hero.health() == 0) == (view.state() == RunState.DEATH), "death is no health");
        require((hero.health() == 0) == (view.causeOfDeath() != null), "a death has a cause");
        require(view.at(hero.at()).terrain().walkable(), "the player stands on ground");
        require(
                view.phase() == (view.offer() == null ? TurnPhase.PLAYER_INPUT : TurnPhase.DEAL_CHOICE),
                "the phase rests");
        require(
                view.offer() == null
                        || view.offer().offer().deals().stream()
                                        .distinct()
                                        .filter(deal -> !view.holds(deal))
                                        .count()
                                == DealOffer.SIZE,
                "an offer is three new deals");
        for (BargainView.Enemy enemy : view.enemies()) {
            Terrain under = view.at(enemy.at()).terrain();
            require(enemy.health() > 0 && enemy.health() <= enemy.maxHealth(), "an enemy's health is in range");
            require(
                    under != Terrain.WALL
                            && (under != Terrain.PIT || enemy.kind().flies()),
                    "an enemy stands on ground");
            require(
                    !enemy.at().equals(hero.at())
                            && view.enemyAt(enemy.at()).orElseThrow().equals(enemy),
                    "a cell holds one creature");
        }
    }

    private static void checkWarned(BargainView before, BargainAction input, BargainView after) {
        Optional<BargainView.Prospect> foretold = before.prospects().stream()
                .filter(prospect -> prospect.action().equals(input))
                .findFirst();
        Cell stood =
                foretold.map(BargainView.Prospect::endsAt).orElse(before.hero().at());
        for (RunEvent event : after.events()) {
            if (event instanceof RunEvent.Hurt hurt
                    && hurt.kind() == CreatureKind.PLAYER
                    && Keys.parse(CreatureKind.class, hurt.cause().name()).isPresent()) {
                require(
                        before.enemies().stream()
                                .anyMatch(enemy -> HarmSource.of(enemy.kind()) == hurt.cause()
                                        && enemy.intent().cells().contains(stood)),
                        "no blow comes without warning");
            } else if (event instanceof RunEvent.Hurt hurt && hurt.cause() == HarmSource.PLAYER) {
                require(
                        foretold.orElseThrow().hits().contains(new BargainView.Hit(hurt.id(), hurt.amount())),
                        "a blow does what was foretold");
            }
        }
    }

    private static void require(boolean holds, String invariant) {
        assertThat(holds).as(invariant).isTrue();
    }
}
