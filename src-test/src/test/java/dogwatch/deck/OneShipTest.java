package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.Refusals;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.model.StoredMeal;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.offwatch.rules.MealRules;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.RepairKind;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is done off watch helps on it, through the real games and the real database. */
class OneShipTest {
    @TempDir
    Path folder;

    private static double stressInTheNextWatch(Voyager voyage) {
        voyage.beginWatch();
        OpenAttempt attempt = voyage.injector
                .getInstance(Attempts.class)
                .open("bus", "You", Player.HUMAN)
                .join();
        voyage.injector.getInstance(Attempts.class).release(attempt.id()).join();
        return attempt.soFar().recording().setup().intensity(ModifierType.STRESS);
    }

    @Test
    void wagesBuySeedsAndTheHarvestAndAFishMakeAMealThatLowersStress() {
        try (Voyager voyage = new Voyager(folder)) {
            assertThat(stressInTheNextWatch(voyage)).isEqualTo(0.5);
            DeckCommand seeds = new DeckCommand.Buy(Item.PEPPER_SEED);
            assertThatThrownBy(() -> voyage.order(seeds))
                    .satisfies(Refusals.saying("That costs 30 credits, and you have 20"));
            voyage.standAWatch();
            voyage.order(seeds);
            voyage.order(new DeckCommand.Sell(Goods.of(Item.POTATO, 2)));
            voyage.order(new DeckCommand.Sell(Goods.of(Item.ONION, 1)));
            assertThat(voyage.life().goods()).noneMatch(goods -> goods.item().food());

            voyage.play(new Activity.Farm(1));
            voyage.play(new Activity.Fish(FishingWater.REED_LAKE));
            Receipt cooked = voyage.play(new Activity.Cook(1));
            assertThat(cooked.entries())
                    .filteredOn(entry -> entry.cause() == LedgerEntry.Cause.USED)
                    .extracting(
                            entry -> ((LedgerEntry.Stored) entry.asset()).item().kind())
                    .contains(Item.Kind.VEGETABLE, Item.Kind.FISH);
        }
        try (Voyager voyage = new Voyager(folder)) {
            StoredMeal dish = voyage.life().larder().get(0);
            voyage.order(new DeckCommand.Serve(dish.id(), DeckCommand.Way.EAT));
            assertThat(stressInTheNextWatch(voyage))
                    .isEqualTo(0.5 * (1 - MealRules.calmOf(dish, voyage.life().now())))
                    .isLessThan(0.4);
            assertThat(voyage.ship().post(Station.ENGINEERING).relief())
                    .as("what the watch screen shows")
                    .isEqualTo(MealRules.calmOf(dish, voyage.life().now()));
            voyage.host.advance(600_000).join();
            assertThat(stressInTheNextWatch(voyage)).as("a watch later").isEqualTo(0.5);
            assertThat(voyage.ship().post(Station.ENGINEERING).relief()).isZero();
            voyage.assertBalanced();
        }
    }

    @Test
    void aRealWatchsSensorsFindSomethingAndOneThatBotsStandAloneLeavesTheDeckBe() {
        try (Voyager voyage = new Voyager(folder)) {
            Scenario gauntlet = ScenarioReader.shipped("the-gauntlet", Registered.types());
            DeckState before = voyage.life();
            voyage.host.begin(gauntlet, 1, false).join();
            voyage.host.advance(240_000).join();
            assertThat(voyage.life()).isEqualTo(before);
            voyage.host.begin(gauntlet, 1, true).join();
            voyage.host.advance(240_000).join();
            assertThat(voyage.life().finds()).hasSizeGreaterThan(before.finds().size());
            assertThat(voyage.life().now()).isEqualTo(240_000);
        }
    }

    @Test
    void aResultFromAnotherBoardIsRefusedAndARealOneIsInTheHistoryAndTheExport() {
        try (Voyager voyage = new Voyager(folder)) {
            DeckConnection.PlayableActivity open = voyage.begin(voyage.firstCrate());
            Recording<?, ?> other = Plays.won(Simulation.of(1, List.of(), Skill.IDLE, 1)
                    .match(open.soFar().game(), 0));
            assertThatThrownBy(() -> voyage.settle(open, other)).satisfies(Refusals.saying("not played on the board"));
            Recording<?, ?> won = Plays.won(open.soFar().start());
            voyage.settle(open, won);
            PlayerRecords logbook = voyage.injector.getInstance(PlayerRecords.class);
            List<StoredResult> history =
                    logbook.history(ResultTables.Source.ALL, 0, 10).join();
            assertThat(history).singleElement().matches(StoredResult::offWatch);
            assertThat(logbook.recording(history.get(0).id()).join().recording())
                    .isEqualTo(won);
            assertThat(logbook.bests().join()).isEmpty();
            StringWriter csv = new StringWriter();
            logbook.export(ResultExport.Format.CSV, null, csv).join();
            assertThat(csv.toString()).hasLineCount(2).contains("\"lockpicking\"", "\"Off watch\"");
        }
    }

    @Test
    void aPickedCratesPartIsSpentAfterTheShipsOwnAndComesBackIfItIsNotUsed() {
        try (Voyager voyage = new Voyager(folder)) {
            voyage.play(voyage.firstCrate());
            assertThat(voyage.life().finds(Discovery.Crate.class)).isEmpty();
            Scenario onePart = ScenarioReader.read(
                            "{version: 3, name: 'x', duration: 20, parts: 1, systems: [{id: 'hull', value: 50}, {id: 'comms', value: 50}]}",
                            "test",
                            Registered.types())
                    .scenario();
            assertThat(voyage.host
                            .begin(onePart, 1, true)
                            .join()
                            .state()
                            .supplies()
                            .allParts())
                    .isEqualTo(2);
            voyage.host
                    .send(new CrewCommand.StartRepair(SystemId.HULL, RepairKind.PATCH))
                    .join();
            assertThat(voyage.count(Item.REPAIR_PART)).isEqualTo(1);
            voyage.host
                    .send(new CrewCommand.StartRepair(SystemId.COMMS, RepairKind.PATCH))
                    .join();
            assertThat(voyage.count(Item.REPAIR_PART)).isZero();
            assertThat(voyage.ship().supplies().allParts()).isZero();

            voyage.host
                    .send(new CrewCommand.ChooseCure("started~patch-comms", Option.CANCEL))
                    .join();
            voyage.host.advance(90_000).join();
            assertThat(voyage.count(Item.REPAIR_PART)).isEqualTo(1);
            voyage.assertBalanced();
        }
    }
}
