package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.Slow;
import dogwatch.app.host.DeckConnection;
import dogwatch.cli.Child;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.offwatch.rules.ActivityRules;
import dogwatch.sim.offwatch.rules.DeckCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a visit ends, the stores change only by what the ledger and the game say. */
@Slow
class NothingLostTest {
    private static final int STEPS = 10;

    /** How a visit is broken off. */
    private enum Break {
        ABORT,
        GIVE_UP,
        SUSPEND,
        FINISH
    }

    /** Snaps a clip, says so and waits to be killed. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) throws IOException {
            // A masher jams a two-pin lock before a clip wears out, so this one has three.
            Discovery crate = new Discovery.Crate(101, 2, List.of(Goods.of(Item.REPAIR_PART, 1)));
            Voyager voyage =
                    new Voyager(Path.of(args[0]), life -> life.withSerial(200).withFinds(List.of(crate)));
            voyage.order(new DeckCommand.Buy(Item.HOOK));
            DeckConnection.PlayableActivity open = voyage.begin(voyage.firstCrate());
            Match<?, ?, ?> match = IntStream.range(0, 100)
                    .mapToObj(seed -> {
                        Match<?, ?, ?> tried = open.soFar().start();
                        Voyager.playUntilALoss(tried, Skill.RANDOM, new Rng(seed));
                        return tried;
                    })
                    .filter(tried -> !tried.over())
                    .findFirst()
                    .orElseThrow();
            voyage.desk.journal(open, match.recording()).join();
            System.out.println("ready");
            System.in.readAllBytes();
        }
    }

    @Test
    @Timeout(120)
    void aKillNeitherRefundsWhatWasUsedNorLosesTheRestOfTheKit(@TempDir Path folder) throws Exception {
        Process victim = Child.java(List.of(), Victim.class, folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(victim.inputReader().readLine()).isEqualTo("ready");
        } finally {
            victim.destroyForcibly().waitFor();
        }
        try (Voyager voyage = new Voyager(folder)) {
            voyage.assertBalanced();
            int id = voyage.life().visits().get(0).id();
            assertThat(List.of(voyage.count(Item.HOOK), voyage.count(Item.CLIP)))
                    .containsExactly(5, 0);
            assertThat(Voyager.used(voyage.desk.resume(id).join().soFar().resume()))
                    .containsExactly(Goods.of(Item.CLIP, 1));
            voyage.desk.giveUp(id).join();
            assertThat(voyage.count(Item.CLIP)).isEqualTo(2);
            voyage.assertBalanced();
        }
    }

    /** Random walks through the real games, with watches in between and the database closed and opened half way. */
    @ParameterizedTest
    @MethodSource("seeds")
    void throughAbortsSuspensionsWatchesAndRestarts(long seed, @TempDir Path folder) {
        Rng rng = new Rng(seed);
        for (int sitting = 0; sitting < 2; sitting++) {
            try (Voyager voyage = new Voyager(folder)) {
                for (int step = 0; step < STEPS; step++) {
                    if (rng.chance(0.2)) {
                        voyage.standAWatch();
                    }
                    visit(voyage, rng);
                    voyage.assertBalanced();
                }
            }
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, Registered.SEEDS / 10);
    }

    private static void visit(Voyager voyage, Rng rng) {
        DeckState life = voyage.life();
        List<Activity> pursuits = new ArrayList<>(
                List.of(new Activity.Cook(1), new Activity.Farm(1), new Activity.Fish(FishingWater.REED_LAKE)));
        life.finds(Discovery.Crate.class).forEach(crate -> pursuits.add(new Activity.Pick(crate.id())));
        life.finds(Discovery.Tracks.class).forEach(tracks -> pursuits.add(new Activity.Hunt(tracks.id())));
        Activity pursuit = rng.pick(pursuits);
        Optional<OpenActivity> waiting = life.openActivity(PersonId.HOME, pursuit.game());
        if (waiting.isEmpty()
                && ActivityRules.obstacle(life, PersonId.FIRST, pursuit).isPresent()) {
            assertThatThrownBy(() -> voyage.begin(pursuit)).hasCauseInstanceOf(RefusedException.class);
            assertThat(voyage.life()).isEqualTo(life);
            return;
        }
        DeckConnection.PlayableActivity open =
                waiting.map(visit -> voyage.desk.resume(visit.id()).join()).orElseGet(() -> voyage.begin(pursuit));
        Match<?, ?, ?> match = open.soFar().resume();
        Voyager.playUntilALoss(match, rng.pick(List.of(Skill.RANDOM, Skill.NOVICE)), rng.split("bot"));
        Break how = match.over() ? Break.FINISH : rng.pick(List.of(Break.values()));
        DeckState reserved = voyage.life();
        voyage.desk
                .journal(open, match.over() ? open.soFar().recording() : match.recording())
                .join();
        switch (how) {
            case SUSPEND -> assertThat(voyage.life()).isEqualTo(reserved);
            case FINISH ->
                assertThat(lossesIn(voyage.settle(open, Plays.won(match)))).isEqualTo(total(Voyager.used(match)));
            case ABORT -> {
                match.abort();
                voyage.settle(open, match.recording());
                assertOnlyTheUsedIsGone(voyage, reserved, open.visit(), Voyager.used(match));
            }
            case GIVE_UP -> {
                voyage.desk.giveUp(open.visit().id()).join();
                assertOnlyTheUsedIsGone(voyage, reserved, open.visit(), Voyager.used(match));
            }
        }
    }

    private static void assertOnlyTheUsedIsGone(
            Voyager voyage, DeckState reserved, OpenActivity visit, List<Goods> used) {
        Stock stores = voyage.life().stores();
        assertThat(Item.values())
                .allSatisfy(item -> assertThat(stores.count(item))
                        .isEqualTo(reserved.stores().count(item) + visit.kit().count(item) - Goods.count(used, item)));
    }

    private static int lossesIn(Receipt receipt) {
        return receipt.entries().stream()
                .filter(entry -> entry.cause() == LedgerEntry.Cause.USED)
                .mapToInt(entry -> -entry.change())
                .sum();
    }

    private static int total(List<Goods> goods) {
        return goods.stream().mapToInt(Goods::count).sum();
    }
}
