package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.host.DeckDesk;
import dogwatch.cli.Child;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Water;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.DeckOrder;
import dogwatch.sim.deck.life.Entry;
import dogwatch.sim.deck.life.Find;
import dogwatch.sim.deck.life.Pursuit;
import dogwatch.sim.deck.life.Receipt;
import dogwatch.sim.deck.life.Stock;
import dogwatch.sim.deck.life.Visit;
import dogwatch.sim.deck.life.Visits;
import dogwatch.sim.deck.life.Who;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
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
            Voyager voyage = new Voyager(Path.of(args[0]));
            voyage.order(new DeckOrder.Buy(Item.HOOK));
            DeckDesk.OpenVisit open = voyage.begin(voyage.firstCrate());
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
        DeckLife life = voyage.life();
        List<Pursuit> pursuits =
                new ArrayList<>(List.of(new Pursuit.Cook(1), new Pursuit.Farm(1), new Pursuit.Fish(Water.REED_LAKE)));
        life.finds(Find.Crate.class).forEach(crate -> pursuits.add(new Pursuit.Pick(crate.id())));
        life.finds(Find.Tracks.class).forEach(tracks -> pursuits.add(new Pursuit.Hunt(tracks.id())));
        Pursuit pursuit = rng.pick(pursuits);
        Optional<Visit> waiting = life.visit(Who.HOME, pursuit.game());
        if (waiting.isEmpty() && Visits.obstacle(life, Who.FIRST, pursuit).isPresent()) {
            assertThatThrownBy(() -> voyage.begin(pursuit)).hasCauseInstanceOf(RefusedException.class);
            assertThat(voyage.life()).isEqualTo(life);
            return;
        }
        DeckDesk.OpenVisit open =
                waiting.map(visit -> voyage.desk.resume(visit.id()).join()).orElseGet(() -> voyage.begin(pursuit));
        Match<?, ?, ?> match = open.soFar().resume();
        Voyager.playUntilALoss(match, rng.pick(List.of(Skill.RANDOM, Skill.NOVICE)), rng.split("bot"));
        Break how = match.over() ? Break.FINISH : rng.pick(List.of(Break.values()));
        DeckLife reserved = voyage.life();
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

    private static void assertOnlyTheUsedIsGone(Voyager voyage, DeckLife reserved, Visit visit, List<Goods> used) {
        Stock stores = voyage.life().stores();
        assertThat(Item.values())
                .allSatisfy(item -> assertThat(stores.count(item))
                        .isEqualTo(reserved.stores().count(item) + visit.kit().count(item) - Goods.count(used, item)));
    }

    private static int lossesIn(Receipt receipt) {
        return receipt.entries().stream()
                .filter(entry -> entry.cause() == Entry.Cause.USED)
                .mapToInt(entry -> -entry.change())
                .sum();
    }

    private static int total(List<Goods> goods) {
        return goods.stream().mapToInt(Goods::count).sum();
    }
}
