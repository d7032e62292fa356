package dogwatch.app.http.server;

import dogwatch.app.format.Errors;
import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.JoinCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** A port that has been taken, and is waiting for its server. */
public record Listening(HostOptions options, ServerSocketChannel channel) implements AutoCloseable {
    private static final int WAITING_CONNECTIONS = 256;

    public static Listening on(HostOptions options) {
        Integer asked = options.port();
        int first = asked == null ? JoinCode.USUAL_PORT : asked;
        int last = asked == null ? first + JoinCode.USUAL_PORTS - 1 : asked;
        for (int port = first; ; port++) {
            try {
                return new Listening(options, bind(new InetSocketAddress(options.bind(), port)));
            } catch (IOException e) {
                if (port == last) {
                    throw new UserError(
                            Errors.say(
                                    "listening.cannot_listen_on",
                                    options.bind().getHostAddress(),
                                    port,
                                    UserError.reason(e)),
                            e);
                }
            }
        }
    }

    private static ServerSocketChannel bind(InetSocketAddress address) throws IOException {
        ServerSocketChannel channel = ServerSocketChannel.open();
        try {
            return channel.bind(address, WAITING_CONNECTIONS);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    int port() {
        return channel.socket().getLocalPort();
    }

    Connector connector(Server server, HttpConfiguration http) {
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        try {
            connector.open(channel);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return connector;
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
