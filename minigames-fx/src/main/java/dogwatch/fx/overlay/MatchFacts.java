package dogwatch.fx.overlay;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Setup;
import java.util.List;
import java.util.OptionalLong;

/**
 * What the overlay's frame and cards show of a match, whether it runs on this console or on the host.
 *
 * @param speed the game speed in percent
 * @param practiceSeed the seed of a practice run, which its result card shows
 * @param paired whether two people play at this console
 */
record MatchFacts(
        Game<?, ?, ?> game,
        MiniGameContext context,
        int speed,
        OptionalLong practiceSeed,
        MatchRequest.Purpose purpose,
        String heading,
        List<MatchRequest.Stake> stakes,
        ResultHandler referee,
        MatchRequest.Placing placing,
        boolean paired) {
    static MatchFacts of(MatchRequest<?, ?, ?> request) {
        Setup<?> setup = request.match().setup();
        return new MatchFacts(
                request.match().game(),
                setup.context(),
                setup.speed(),
                request.purpose().practice() ? OptionalLong.of(setup.seed()) : OptionalLong.empty(),
                request.purpose(),
                request.heading(),
                request.stakes(),
                request.referee(),
                request.placing(),
                request.paired());
    }
}
