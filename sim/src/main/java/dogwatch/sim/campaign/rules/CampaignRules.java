package dogwatch.sim.campaign.rules;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignBuilder;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.CampaignSituation;
import dogwatch.sim.campaign.model.History;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.Leg;
import dogwatch.sim.campaign.model.Position;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StopKind;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.List;
import java.util.stream.Stream;

/** Runs a campaign between its legs. Each call takes a campaign and gives a new one, or throws a {@link RefusedException}. */
public final class CampaignRules {
    /** A ship that goes back to port has at least this much, so that a crew who left it in a hopeless state can still go on. */
    public static final int HEALTH_AFTER_A_TOW = 60;

    private static final int PARTS_AFTER_A_TOW = 2;
    private static final int LEAD_AFTER_A_TOW = 2;

    /** A campaign whose leg has begun, and the watch in which that leg is flown. */
    public record Departure(Campaign campaign, Scenario scenario, long seed) {}

    private final CampaignContent content;

    public CampaignRules(CampaignContent content) {
        this.content = content;
    }

    public Campaign begin(String name, long seed, WatchDifficulty difficulty, StartingFit fit) {
        List<Sector> chart = ChartMaker.draw(seed);
        CampaignSituation start = new CampaignSituation(
                new Position(1, List.of(chart.get(0).start().id()), 1, fit.lead()),
                CampaignShip.fittedAs(fit),
                null,
                List.of(),
                0);
        Campaign campaign = new Campaign(
                        name,
                        seed,
                        difficulty,
                        fit,
                        chart,
                        0,
                        Campaign.Stage.AT_A_STOP,
                        start,
                        List.of(),
                        null,
                        null,
                        History.NONE,
                        null)
                .noting(JournalEntry.Kind.ARRIVAL, "journal.begun");
        return dealt(campaign.withNow(start.withDock(DockRules.open(campaign))));
    }

    public Departure depart(Campaign campaign, CampaignCommand.SetCourse course) {
        require(campaign, Campaign.Stage.AT_A_STOP);
        Way way = campaign.ways().stream()
                .filter(each -> each.to().equals(course.to()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.MISSING,
                        Message.of(
                                "campaign.refused.no_way",
                                course.to(),
                                campaign.stop().name())));
        List<Encounter> encounters = new EncounterDealer(campaign, content).encountersOn(way);
        History history = campaign.history();
        boolean fromPort = campaign.stop().kind() == StopKind.PORT;
        Campaign underWay = CampaignBuilder.builder(campaign)
                .step(campaign.step() + 1)
                .stage(Campaign.Stage.ON_A_LEG)
                .leg(new Leg(
                        way,
                        encounters.stream()
                                .map(encounter -> new Leg.Played(encounter.id(), encounter.plan()))
                                .toList()))
                .lastPort(fromPort ? campaign.now() : campaign.lastPort())
                .now(campaign.now()
                        .withDock(null)
                        .withGoodsAllowance(fromPort ? 0 : campaign.now().goodsAllowance()))
                .history(history.withLegs(history.legs() + 1)
                        .withMet(Stream.concat(
                                        history.met().stream(),
                                        encounters.stream()
                                                .filter(each -> !each.plan().finale())
                                                .map(Encounter::id))
                                .toList()))
                .build();
        return new Departure(
                underWay,
                LegScenarios.of(campaign, way, encounters, content),
                new Rng(campaign.seed()).split("leg " + history.legs()).nextLong());
    }

    /** Takes the end of the leg's watch into the campaign. */
    public Campaign arrive(Campaign campaign, ShipState ended) {
        require(campaign, Campaign.Stage.ON_A_LEG);
        Campaign next = Arrivals.after(campaign, ended).withStep(campaign.step() + 1);
        return next.stage() == Campaign.Stage.AT_A_STOP ? dealt(next) : next;
    }

    /** Carries out any command but setting a course. Whoever sells goods must also take them out of the stores. */
    public Campaign apply(Campaign campaign, CampaignCommand command) {
        require(
                campaign,
                command instanceof CampaignCommand.GoBack ? Campaign.Stage.WRECKED : Campaign.Stage.AT_A_STOP);
        return (command instanceof CampaignCommand.GoBack ? towedBack(campaign) : DockRules.trade(campaign, command))
                .withStep(campaign.step() + 1);
    }

    /** Throws if the command could not be carried out, and changes nothing. */
    public void check(Campaign campaign, CampaignCommand command) {
        if (command instanceof CampaignCommand.SetCourse course) {
            depart(campaign, course);
        } else {
            apply(campaign, command);
        }
    }

    /** Returns a watch that is over before it begins, with the ship as it lies at its stop. A host needs a ship to show its crew. */
    public ShipState lyingAtItsStop(Campaign campaign) {
        Scenario scenario = Carryover.emptyLeg(campaign, Lane.OPEN_SPACE);
        return ShipSimulation.begin(scenario, campaign.seed(), campaign.difficulty(), List.of())
                .state()
                .withStanding(ShipState.Standing.COMPLETED);
    }

    /** Returns how the voyage will stand when a wrecked ship has gone back to its last port. */
    public static CampaignSituation afterATow(Campaign campaign) {
        CampaignSituation port = requireNonNull(campaign.lastPort());
        CampaignShip ship = port.ship().withParts(Math.max(port.ship().parts(), PARTS_AFTER_A_TOW));
        for (SystemId system : SystemId.values()) {
            ship = ship.withHealth(system, Math.max(ship.health(system), HEALTH_AFTER_A_TOW));
        }
        Position position = port.position().withLead(Math.max(port.position().lead(), LEAD_AFTER_A_TOW));
        return port.withShip(ship).withPosition(position);
    }

    private Campaign towedBack(Campaign campaign) {
        Campaign back =
                campaign.withStage(Campaign.Stage.AT_A_STOP).withEnding(null).withNow(afterATow(campaign));
        return dealt(back.noting(
                JournalEntry.Kind.ARRIVAL, "journal.towed", back.stop().name()));
    }

    private Campaign dealt(Campaign campaign) {
        return campaign.withOffers(new EncounterDealer(campaign, content).offers());
    }

    private static void require(Campaign campaign, Campaign.Stage stage) {
        if (campaign.stage() != stage) {
            throw new RefusedException(Message.name("campaign.refused.stage", campaign.stage()));
        }
    }
}
