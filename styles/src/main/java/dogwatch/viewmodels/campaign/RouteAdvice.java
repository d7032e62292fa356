package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.WayOffer;
import dogwatch.sim.campaign.rules.Arrivals;
import dogwatch.sim.campaign.rules.Contracts;
import dogwatch.sim.campaign.rules.DockRules;
import dogwatch.sim.campaign.rules.LegSchedule;
import dogwatch.sim.campaign.rules.SectorDangers;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.StopKind;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts into words what a route holds for the ship, with the most pressing lines first. */
public final class RouteAdvice {
    /** Below these, a system is called badly damaged. The hull gets more warning, as the ship is lost with it. */
    private static final double WEAK_SYSTEM = 40;

    private static final double WEAK_HULL = 55;
    private static final double LOW_AIR = 40;

    /** The least repair that is worth turning back for. */
    private static final int USEFUL_REPAIR = 10;

    private final Texts texts;
    private final PlannedRoute route;
    private final Campaign campaign;
    private final boolean finale;
    private final List<StatusLine> lines = new ArrayList<>();

    private RouteAdvice(Texts texts, PlannedRoute route) {
        this.texts = texts;
        this.route = route;
        campaign = route.campaign();
        finale = campaign.sector().kind() == SectorKind.APPROACH;
    }

    public static List<StatusLine> on(PlannedRoute route, Texts texts) {
        RouteAdvice advice = new RouteAdvice(texts, route);
        advice.addPursuit();
        advice.addShip();
        if (advice.finale) {
            advice.add(StatusLine.Level.STORY, "advice.finale");
            advice.add(StatusLine.Level.PLAIN, "advice.finale.spend");
        } else {
            advice.addStop();
            route.campaign().now().contracts().forEach(advice::addContract);
            advice.addWay();
        }
        advice.lines.sort(Comparator.comparing(StatusLine::level));
        return advice.lines;
    }

    /** Returns the reasons to ask the player before the ship sets out. There are usually none. */
    public static List<StatusLine> beforeLeaving(PlannedRoute route, Texts texts) {
        RouteAdvice advice = new RouteAdvice(texts, route);
        Campaign campaign = route.campaign();
        advice.addPursuit();
        List<SystemId> mendable = Stream.of(SystemId.values())
                .filter(system -> campaign.ship().health(system) < weakBelow(system))
                .filter(system -> DockRules.quote(campaign, new CampaignCommand.Repair(system, USEFUL_REPAIR))
                        .possible())
                .toList();
        if (!mendable.isEmpty()) {
            advice.add(
                    StatusLine.Level.WARNING,
                    "advice.unspent",
                    advice.list(mendable, system -> Math.round(campaign.ship().health(system))),
                    campaign.ship().credits());
        }
        return advice.lines;
    }

    /** Returns what a kind of stop gives a ship that calls there. */
    public static String offerOf(Stop stop, Texts texts) {
        return texts.get("stop." + Keys.of(stop.kind()) + ".about", Arrivals.MENDED_AT_ANCHOR, Arrivals.DAYS_IN_PORT);
    }

    private static double weakBelow(SystemId system) {
        return system == SystemId.HULL ? WEAK_HULL : WEAK_SYSTEM;
    }

    private void addPursuit() {
        if (!finale) {
            route.firstAttack()
                    .ifPresent(way -> add(
                            StatusLine.Level.DANGER,
                            "advice.caught",
                            campaign.sector().stop(way.to()).name()));
        }
    }

    private void addShip() {
        CampaignShip ship = campaign.ship();
        List<SystemId> weak = Stream.of(SystemId.values())
                .filter(system -> route.healthAfter(system) < weakBelow(system))
                .toList();
        if (route.healthAfter(SystemId.HULL) <= 0) {
            add(StatusLine.Level.DANGER, "advice.hull_gone");
        }
        if (!weak.isEmpty()) {
            add(StatusLine.Level.WARNING, finale ? "advice.weak_now" : "advice.weak", list(weak, route::healthAfter));
        }
        if (ship.reserve() < LOW_AIR) {
            add(StatusLine.Level.WARNING, "advice.air", Math.round(ship.reserve()));
        }
        if (ship.parts() == 0) {
            add(StatusLine.Level.WARNING, "advice.no_parts");
        }
        if (!finale && route.cost() > ship.credits()) {
            add(StatusLine.Level.WARNING, "advice.wages");
        }
    }

    private void addStop() {
        Optional<WayOffer> offer = route.next() ? campaign.offerFor(route.first()) : Optional.empty();
        if (offer.filter(WayOffer::familiar).isPresent()) {
            add(StatusLine.Level.STORY, "advice.familiar");
        }
        offer.map(WayOffer::rumour).ifPresent(rumour -> add(StatusLine.Level.STORY, "advice.rumour", rumour));
        StopKind kind = route.end().kind();
        boolean gives = kind != StopKind.UNKNOWN && kind != StopKind.SIGNAL;
        if (gives || offer.map(WayOffer::rumour).isEmpty()) {
            lines.add(new StatusLine(
                    gives ? StatusLine.Level.GOOD : StatusLine.Level.PLAIN, offerOf(route.end(), texts)));
        }
    }

    @Exhaustive(
            value = Contract.Terms.class,
            otherwise = {Contract.Passengers.class, Contract.Bullion.class})
    private void addContract(Contract contract) {
        Sector sector = campaign.sector();
        String end = route.end().id();
        if (contract.terms() instanceof Contract.Delivery delivery) {
            judge(
                    contract,
                    route.ways().stream().anyMatch(way -> way.to().equals(delivery.stopId())),
                    sector.leadsTo(end, delivery.stopId()));
        } else if (contract.terms() instanceof Contract.Survey survey) {
            judge(
                    contract,
                    route.ways().stream().anyMatch(way -> way.lane() == survey.lane()),
                    sector.ways().stream()
                            .anyMatch(way -> way.lane() == survey.lane() && sector.leadsTo(end, way.from())));
        } else if (contract.terms() instanceof Contract.Express express) {
            int earliest = campaign.position().day() + route.days() + Contracts.fewestDays(sector, end);
            if (earliest > express.day()) {
                add(StatusLine.Level.WARNING, "advice.contract.late", contract.title(), express.day(), earliest);
            }
        } else if (contract.terms() instanceof Contract.Fragile fragile
                && route.healthAfter(SystemId.HULL) < fragile.hull()) {
            add(StatusLine.Level.WARNING, "advice.contract.hull", contract.title(), fragile.hull());
        }
    }

    private void judge(Contract contract, boolean done, boolean stillPossible) {
        if (done) {
            add(StatusLine.Level.GOOD, "advice.contract.done", contract.title(), contract.fee());
        } else if (!stillPossible) {
            add(StatusLine.Level.WARNING, "advice.contract.missed", contract.title(), contract.forfeit());
        }
    }

    private void addWay() {
        if (!route.next()) {
            add(
                    StatusLine.Level.PLAIN,
                    "advice.via",
                    route.ways().stream()
                            .limit(route.ways().size() - 1L)
                            .map(way ->
                                    texts.get(campaign.sector().stop(way.to()).name()))
                            .collect(Collectors.joining(", ")));
        }
        if (route.next()) {
            LegSchedule schedule = LegSchedule.of(route.first());
            add(StatusLine.Level.PLAIN, "advice.distance", schedule.onTime(), schedule.early());
            double danger = SectorDangers.dangerOf(route.first().lane());
            if (danger != 1) {
                add(
                        StatusLine.Level.PLAIN,
                        danger > 1 ? "advice.rougher" : "advice.calmer",
                        Texts.percent(Math.abs(danger - 1)));
            }
        }
    }

    private String list(List<SystemId> systems, Function<SystemId, Number> figure) {
        return systems.stream()
                .map(system -> texts.get("advice.system", Message.name("system", system), figure.apply(system)))
                .collect(Collectors.joining(", "));
    }

    private void add(StatusLine.Level level, String key, Object... args) {
        lines.add(new StatusLine(level, texts.get(key, args)));
    }
}
