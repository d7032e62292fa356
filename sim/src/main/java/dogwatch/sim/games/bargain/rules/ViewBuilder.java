package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.BargainView.Status;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.sim.games.bargain.model.DealText;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.TurnPhase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the player's view of a run, leaving out the secrets. */
public final class ViewBuilder {
    private final RunWorld world;
    private final boolean sensesAll;

    public ViewBuilder(RunWorld world) {
        this.world = world;
        this.sensesAll = world.deals.any(DealHook::sensesAll);
    }

    public BargainView view(long seed, int step) {
        BargainView.Square[] squares = new BargainView.Square[TerrainGrid.SIZE];
        Arrays.setAll(squares, index -> world.ground.square(index, world.sees(TerrainGrid.CELLS.get(index))));
        BargainView.Boss boss = world.floor == BargainOptions.FLOORS
                ? new BargainView.Boss(world.bossPhase, world.options.lord().phases(), new SinLord(world).answers())
                : null;
        return new BargainView(
                seed,
                step,
                world.turn,
                world.phase,
                world.state,
                floor(),
                List.of(squares),
                hero(),
                world.enemies(this::known).stream().map(this::enemy).toList(),
                prospects(),
                world.deals.pacts().stream().map(ViewBuilder::held).toList(),
                choice(),
                boss,
                world.events,
                world.causeOfDeath);
    }

    private boolean known(Creature enemy) {
        return sensesAll
                || enemy.kind.boss()
                || world.sees(enemy.at)
                || !enemy.intent.cells().isEmpty();
    }

    private BargainView.Floor floor() {
        BargainOptions.Dungeon dungeon = world.options.dungeon();
        return new BargainView.Floor(
                world.floor,
                Math.max(0, world.candle),
                dungeon.candle(),
                dungeon.lowCandle(),
                dungeon.fireDamage(),
                dungeon.spikeDamage());
    }

    private BargainView.Hero hero() {
        Creature player = world.player;
        List<Integer> levelsAt = world.options.hero().levelsAt();
        return new BargainView.Hero(
                player.id,
                player.at,
                player.health,
                player.maxHealth,
                world.combat.playerAttack(),
                world.sight(),
                world.level,
                world.experience,
                world.level > levelsAt.size() ? 0 : levelsAt.get(world.level - 1),
                world.gold,
                world.kills,
                world.options.hero().flaskHealing(),
                world.wading(player));
    }

    private BargainView.Enemy enemy(Creature enemy) {
        EnemyIntent intent = enemy.intent;
        EnemyIntent told = intent.cells().isEmpty()
                ? intent
                : new EnemyIntent(intent.tactic(), intent.cells(), world.combat.damageFrom(enemy));
        List<Status> statuses = Stream.of(Status.values())
                .filter(status -> shows(enemy, status))
                .toList();
        return new BargainView.Enemy(
                enemy.id,
                enemy.kind,
                enemy.at,
                enemy.health,
                enemy.maxHealth,
                enemy.attack,
                statuses,
                told,
                world.sees(enemy.at));
    }

    private boolean shows(Creature enemy, Status status) {
        return switch (status) {
            case ASLEEP -> enemy.asleep();
            case OFF_BALANCE -> enemy.intent.tactic() == EnemyTactic.RECOVER;
            case WADING -> world.wading(enemy);
            case FLYING -> enemy.kind.flies();
            case SUMMONED -> enemy.flags.contains(Creature.Flag.SUMMONED);
            case ENRAGED -> enemy.flags.contains(Creature.Flag.ENRAGED);
        };
    }

    private List<BargainView.Prospect> prospects() {
        List<BargainView.Prospect> prospects = new ArrayList<>();
        if (world.phase == TurnPhase.PLAYER_INPUT && world.state == RunState.PLAYING) {
            PlayerTurn turn = new PlayerTurn(world);
            for (StepDirection way : StepDirection.ALL) {
                turn.attack(way).ifPresent(prospects::add);
                turn.move(way).ifPresent(prospects::add);
            }
        }
        return prospects;
    }

    private static BargainView.Held held(HeldDeal heldDeal) {
        int counter = heldDeal.counts ? heldDeal.counter : 0;
        return new BargainView.Held(
                heldDeal.card,
                counter,
                heldDeal.counts
                        ? Message.of("bargain.deal." + heldDeal.terms.deal().id() + ".counter", counter)
                        : null);
    }

    private BargainView.@Nullable Choice choice() {
        DealOffer offer = world.deals.offer();
        return offer == null
                ? null
                : new BargainView.Choice(
                        offer,
                        offer.deals().stream()
                                .map(deal -> DealText.of(world.options.terms(deal)))
                                .toList(),
                        offer.canSkip() ? world.options.hero().skipHealing() : 0);
    }

    /**
     * Re-randomises the floors and offers to come, the loot out of sight, and every enemy that the player cannot see.
     */
    public void redealSecrets(Rng rng) {
        world.rng = new Rng(rng.nextLong());
        List<Cell> hidden = rng.shuffled(TerrainGrid.CELLS.stream()
                .filter(cell -> !world.sees(cell)
                        && world.ground.grid.at(cell) == Terrain.FLOOR
                        && world.creatureAt(cell).isEmpty())
                .toList());
        hidden.forEach(cell -> world.ground.put(cell, rng.pick(List.of(Loot.values()))));
        for (Creature enemy : world.enemies(each -> !known(each))) {
            enemy.health = 1 + rng.nextInt(enemy.maxHealth);
            enemy.at = hidden.isEmpty() ? enemy.at : hidden.remove(0);
        }
    }
}
