package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.scenario.StopKind;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The chart's state on one console: which stop is selected, and by which route. */
public final class ChartModel {
    /** Stops that lie closer together than this, from top to bottom, count as one row. */
    private static final double SAME_ROW = 0.14;

    /** How many miles weigh as much as the chart's whole height, when the nearest stop is looked for. */
    private static final double MILES_IN_THE_HEIGHT = 10;

    /** How a stop stands to the ship. */
    public enum Standing {
        VISITED,
        HERE,
        NEXT,
        AHEAD,
        OUT_OF_REACH
    }

    private Campaign campaign;
    private String selected;
    private int routeNumber;

    public ChartModel(Campaign campaign) {
        this.campaign = campaign;
        selected = firstChoice();
    }

    private String firstChoice() {
        return campaign.ways().stream()
                .max(Comparator.comparingInt(campaign::leadAfter))
                .map(Way::to)
                .orElse(campaign.stop().id());
    }

    /** Takes the campaign's next state. The selection stays unless the ship has moved. */
    public void show(Campaign next) {
        boolean moved = !next.stop().equals(campaign.stop());
        campaign = next;
        if (moved) {
            select(firstChoice());
        }
    }

    public Campaign campaign() {
        return campaign;
    }

    public Stop selected() {
        return campaign.sector().stop(selected);
    }

    public void select(String stopId) {
        selected = stopId;
        routeNumber = 0;
    }

    /** Selects the nearest stop to the right (1) or the left (-1), and returns whether there was one. */
    public boolean moveAlong(int sign) {
        return moveTo(stop -> sign * (stop.mile() - selected().mile()) > 1);
    }

    /** Selects the nearest stop below (1) or above (-1), and returns whether there was one. */
    public boolean moveAcross(int sign) {
        // Ports lie in the middle row, and would otherwise catch a move that was meant for a neighbour.
        return moveTo(stop -> stop.kind() != StopKind.PORT
                && sign * (stop.across() - selected().across()) > SAME_ROW);
    }

    private boolean moveTo(Predicate<Stop> thatWay) {
        Stop from = selected();
        Optional<Stop> nearest = campaign.sector().stops().stream()
                .filter(thatWay)
                .min(Comparator.comparingDouble(stop -> Math.abs(stop.mile() - from.mile())
                        + MILES_IN_THE_HEIGHT * Math.abs(stop.across() - from.across())));
        nearest.ifPresent(stop -> select(stop.id()));
        return nearest.isPresent();
    }

    public List<PlannedRoute> routes() {
        return PlannedRoute.to(campaign, selected);
    }

    /** Returns the route to the selected stop, or empty if the ship cannot go there. */
    public Optional<PlannedRoute> route() {
        return routes().stream().skip(routeNumber).findFirst();
    }

    public int routeNumber() {
        return routeNumber;
    }

    /** Shows another route to the selected stop, and returns whether there was one. */
    public boolean turnRoute(int by) {
        int count = routes().size();
        routeNumber = count == 0 ? 0 : Math.floorMod(routeNumber + by, count);
        return count > 1;
    }

    public Standing standing(Stop stop) {
        if (stop.equals(campaign.stop())) {
            return Standing.HERE;
        } else if (campaign.position().path().contains(stop.id())) {
            return Standing.VISITED;
        } else if (campaign.ways().stream().anyMatch(way -> way.to().equals(stop.id()))) {
            return Standing.NEXT;
        }
        return campaign.sector().leadsTo(campaign.stop().id(), stop.id()) ? Standing.AHEAD : Standing.OUT_OF_REACH;
    }

    public boolean flown(Way way) {
        List<String> path = campaign.position().path();
        return Collections.indexOfSubList(path, List.of(way.from(), way.to())) >= 0;
    }

    public boolean open(Way way) {
        return campaign.sector().leadsTo(campaign.stop().id(), way.from());
    }

    public boolean finale() {
        return campaign.sector().kind() == SectorKind.APPROACH;
    }

    public int pursuerMile() {
        return campaign.stop().mile() - campaign.position().lead();
    }

    /** Returns where the pursuer will be when the ship ends that route. */
    public int pursuerMileAfter(PlannedRoute route) {
        return route.end().mile() - route.lead();
    }

    /** Whether a contract that the ship holds is fulfilled by calling there. */
    public boolean contractAt(Stop stop) {
        return campaign.now().contracts().stream()
                .anyMatch(contract -> contract.terms().equals(new Contract.Delivery(stop.id())));
    }

    /** Whether a contract that the ship holds is fulfilled by flying that way. */
    public boolean contractOn(Way way) {
        return open(way)
                && campaign.now().contracts().stream()
                        .anyMatch(contract -> contract.terms().equals(new Contract.Survey(way.lane())));
    }

    public boolean acquaintanceAt(Stop stop) {
        return campaign.offers().stream()
                .anyMatch(offer -> offer.familiar() && offer.to().equals(stop.id()));
    }
}
