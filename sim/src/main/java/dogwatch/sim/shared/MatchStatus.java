package dogwatch.sim.shared;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one player is told of their shared match, apart from their view of the game. It holds no seed.
 *
 * @param title what the match is for, such as its task's title
 * @param people in seat order
 * @param invited those who have been asked to join and have not answered
 * @param seconds the whole seconds that have been played
 * @param waitSeconds how much longer the match will wait for those who are away
 * @param pausesLeft how often it will still wait for this player
 * @param refusal the last of this player's actions that the rules refused
 * @param result as this player's seat sees it, once it has been stored
 */
public record MatchStatus(
        String id,
        Message title,
        MiniGameContext context,
        int speed,
        MatchStage stage,
        int seat,
        List<Member> people,
        List<String> invited,
        List<String> declined,
        int seconds,
        int waitSeconds,
        int pausesLeft,
        @Nullable Refusal refusal,
        @Nullable Finish result) {
    /** One of the people in the match, and how many moves they have made themselves. */
    public record Member(String name, Presence presence, int moves) {}

    /** Refusals are numbered, so that two with the same reason can be told apart. */
    public record Refusal(int number, Message why) {}

    /** A result, and how many ticks the match took. */
    public record Finish(Result result, int ticks) {}

    public Presence presence() {
        return people.get(seat).presence();
    }

    public List<String> names() {
        return people.stream().map(Member::name).toList();
    }

    public List<String> namesOf(Presence wanted) {
        return people.stream()
                .filter(member -> member.presence() == wanted)
                .map(Member::name)
                .toList();
    }

    public MatchStatus calledOff() {
        return new MatchStatus(
                id,
                title,
                context,
                speed,
                MatchStage.CALLED_OFF,
                seat,
                people,
                List.of(),
                List.of(),
                seconds,
                0,
                0,
                null,
                null);
    }

    public boolean othersHaveLeft() {
        return namesOf(Presence.LEFT).size() >= people.size() - 1;
    }
}
