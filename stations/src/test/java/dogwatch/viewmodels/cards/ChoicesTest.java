package dogwatch.viewmodels.cards;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.stations.kit.TestShip;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The rows that the cards offer: cures, answers, repairs and requests. */
class ChoicesTest {
    private final Texts texts = Texts.shared().withBundleOf(TaskCardModel.class);
    private final TestShip rig = new TestShip();

    private ShipView view() {
        return new ShipView("watch", rig.ship(), Set.of("wire_reroute", "coolant_balance", "pressure_seal"), null);
    }

    private TaskCardModel cardWithCures(Station station) {
        return Lists.find(
                TaskCardModel.at(station, view(), texts, new StakesText(texts)),
                card -> !card.cures().isEmpty());
    }

    private List<Choice> repairs(SystemId system) {
        return new RepairOffers(system.station(), rig.ship()).choices(system, view(), texts);
    }

    @Test
    void anIncidentsCardSaysWhatGoesOnAndLocksACureThatCannotBePaidFor() {
        rig.obey(
                new GameMasterCommand.SetGauge(Gauge.PARTS, 0),
                TestShips.incident(Incident.Type.BREACH, Incident.Severity.MINOR, Compartment.CARGO_HOLD));

        TaskCardModel card = cardWithCures(Station.LIFE_SUPPORT);

        assertThat(card.ifLeft()).startsWith("If left: It lets the air out").contains("It gets worse in");
        assertThat(card.lose()).contains("comes back");
        assertThat(card.cures())
                .filteredOn(Choice::chosen)
                .containsExactly(card.cures().get(0));
        assertThat(card.cures()).filteredOn(Choice::locked).singleElement().satisfies(cure -> {
            assertThat(cure.id()).endsWith("plate");
            assertThat(cure.lock()).containsIgnoringCase("parts at 1 or more");
        });
    }

    @Test
    void anAnswerThatTheShipCannotCarryOutIsLockedWithTheReason() {
        rig.obey(
                new GameMasterCommand.SetOnline(SystemId.ENGINES, false),
                TestShips.incident(Incident.Type.RAIDER, Incident.Severity.MINOR, Compartment.CARGO_HOLD));

        List<Choice> answers = OptionChoices.of(rig.ship().decisions().get(0), rig.ship(), "Ada", texts);

        assertThat(answers)
                .filteredOn(Choice::locked)
                .extracting(Choice::lock)
                .containsExactly("Cannot be done now: Engines offline");
    }

    @Test
    void aStationWithAPartInAnotherPlayersTaskCannotChangeItsCure() {
        rig.obey(TestShips.incident(Incident.Type.DISTRESS_CALL, Incident.Severity.MINOR, Compartment.BRIDGE));
        rig.obey(new CrewCommand.Decide(rig.ship().decisions().get(0).id(), "relay", null));
        assertThat(cardWithCures(Station.ENGINEERING).cures()).hasSize(3);

        rig.obey(new CrewCommand.TakeStation("Ada", Station.COMMAND));

        assertThat(TaskCardModel.at(Station.ENGINEERING, view(), texts, new StakesText(texts)))
                .singleElement()
                .satisfies(card -> assertThat(card.cures()).isEmpty());
    }

    @Test
    void callsWaitAtEveryStationOnlyUntilAPlayerHoldsCommand() {
        rig.obey(TestShips.incident(Incident.Type.DISTRESS_CALL, Incident.Severity.MINOR, Compartment.BRIDGE));
        assertThat(UnansweredCards.decisionsAt(Station.SENSORS, rig.ship())).hasSize(1);

        rig.obey(new CrewCommand.TakeStation("Ada", Station.COMMAND));

        assertThat(UnansweredCards.decisionsAt(Station.SENSORS, rig.ship())).isEmpty();
        assertThat(UnansweredCards.at(Station.COMMAND, rig.ship())).isEqualTo(1);
    }

    @Test
    void aRepairsRowGivesWhatItReallyGains() {
        rig.obey(new GameMasterCommand.SetHealth(SystemId.HULL, 80));

        List<Choice> rows = repairs(SystemId.HULL);

        assertThat(rows.get(0).price()).startsWith("80 \u2192 95").contains("Uses a part");
        assertThat(rows.get(1).price()).startsWith("80 \u2192 100").contains("Shields offline meanwhile");
        assertThat(rows).extracting(Choice::locked).containsExactly(false, false, true);
    }

    @Test
    void withNoPartsOnlyTheSlowRepairIsOffered() {
        rig.obey(new GameMasterCommand.SetHealth(SystemId.COMMS, 10), new GameMasterCommand.SetGauge(Gauge.PARTS, 0));

        List<Choice> rows = repairs(SystemId.COMMS);

        assertThat(rows)
                .extracting(Choice::lock)
                .containsExactly("No repair parts are left.", "No repair parts are left.", "");
        assertThat(rows.get(2).price()).startsWith("10 \u2192 30").doesNotContain("game", "part");
    }

    @Test
    void aRequestIsOfferedUntilItIsMadeAndThenWaitsAtTheOtherStation() {
        rig.obey(new EngineeringCommand.SetPower(SystemId.SENSORS, 40));
        Choice offer = AskModel.at(Station.SENSORS, rig.ship(), texts).offers().get(0);

        rig.obey(offer.command());

        assertThat(AskModel.at(Station.SENSORS, rig.ship(), texts))
                .isEqualTo(new AskModel(List.of(), List.of("Asked Okafor: More power: Sensors")));
        assertThat(cardWithCures(Station.ENGINEERING).cures())
                .extracting(Choice::words)
                .containsExactly("Decline");
    }
}
