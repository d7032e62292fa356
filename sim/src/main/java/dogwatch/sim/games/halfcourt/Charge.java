package dogwatch.sim.games.halfcourt;

import java.util.List;
import java.util.Optional;

/** Those whom one seat plays. */
public record Charge(Side side, List<Post> posts) {
    /** By seat. Of two partners the first is the guard and the second the centre. */
    static List<Charge> of(boolean pair) {
        List<Post> both = List.of(Post.values());
        Charge away = new Charge(Side.AWAY, both);
        return pair
                ? List.of(new Charge(Side.HOME, List.of(Post.GUARD)), new Charge(Side.HOME, List.of(Post.CENTRE)), away)
                : List.of(new Charge(Side.HOME, both), away);
    }

    /** Which of them a move is for, as the ball now lies. */
    public Optional<Post> maker(Move move, Possession ball) {
        for (Post post : posts) {
            if (ball.duty(side, post).moves().contains(move)) {
                return Optional.of(post);
            }
        }
        return Optional.empty();
    }
}
