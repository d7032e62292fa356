package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.rules.LaneWear;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One chain of ways from the ship's stop, and what it comes to if the ship keeps to schedule. */
public record PlannedRoute(Campaign campaign, List<Way> ways) {
    /** Returns every route to that stop. The one that leaves the most lead comes first, and attacks count against a route. */
    public static List<PlannedRoute> to(Campaign campaign, String stopId) {
        List<PlannedRoute> found = new ArrayList<>();
        extend(campaign, campaign.stop().id(), List.of(), stopId, found);
        found.sort(Comparator.comparing((PlannedRoute route) -> route.ways().size() > 1)
                .thenComparing(PlannedRoute::attacked)
                .thenComparingInt(PlannedRoute::days));
        return found;
    }

    private static void extend(Campaign campaign, String from, List<Way> soFar, String to, List<PlannedRoute> found) {
        for (Way way : campaign.sector().waysFrom(from)) {
            List<Way> longer = Lists.plus(soFar, way);
            if (way.to().equals(to)) {
                found.add(new PlannedRoute(campaign, longer));
            } else {
                extend(campaign, way.to(), longer, to, found);
            }
        }
    }

    public Way first() {
        return ways.get(0);
    }

    public Way last() {
        return ways.get(ways.size() - 1);
    }

    public Stop end() {
        return campaign.sector().stop(last().to());
    }

    /** Whether it is a single way, on which a course can be set now. */
    public boolean next() {
        return ways.size() == 1;
    }

    public int days() {
        return ways.stream().mapToInt(Way::days).sum();
    }

    public int seconds() {
        return ways.stream().mapToInt(Way::seconds).sum();
    }

    public int cost() {
        return ways.stream().mapToInt(Prices::ofWay).sum();
    }

    /** Returns the lead at the end of the last way. Below 0, the ship is caught on that way. */
    public int lead() {
        return leads().get(ways.size() - 1);
    }

    public boolean attacked() {
        return firstAttack().isPresent();
    }

    Optional<Way> firstAttack() {
        List<Integer> leads = leads();
        return IntStream.range(0, ways.size())
                .filter(index -> leads.get(index) < 0)
                .mapToObj(ways::get)
                .findFirst();
    }

    private List<Integer> leads() {
        List<Integer> leads = new ArrayList<>();
        int lead = campaign.position().lead();
        for (Way way : ways) {
            lead += campaign.sector().gainOn(way);
            leads.add(lead);
            // An attack leaves the two ships level.
            lead = Math.max(0, lead);
        }
        return leads;
    }

    /** Returns the health that the whole route wears off a system. */
    public int wearOn(SystemId system) {
        return ways.stream()
                .flatMap(way -> LaneWear.of(campaign, way).stream())
                .filter(loss -> loss.system() == system)
                .mapToInt(LaneWear.Loss::points)
                .sum();
    }

    public int healthAfter(SystemId system) {
        return Math.max(0, (int) Math.round(campaign.ship().health(system) - wearOn(system)));
    }

    /** Returns the systems that the route wears, with the hull first and then the most worn. */
    public List<SystemId> wornSystems() {
        return Stream.of(SystemId.values())
                .filter(system -> wearOn(system) > 0)
                .sorted(Comparator.comparing((SystemId system) -> system != SystemId.HULL)
                        .thenComparingInt(system -> -wearOn(system)))
                .toList();
    }
}
