# How requests and sockets are passed on to Cavemates. Both sites include it, from nginx's own folder.

access_log /var/log/nginx/access.log cavemates;
# At the usual level, each failed request is logged whole, with any code in it.
error_log /var/log/nginx/error.log crit;
server_tokens off;

# Above --max-upload-bytes, so that it is Cavemates that explains the limit.
client_max_body_size 2m;

# Cavemates does not limit a named proxy's connections. This counts one address's sockets and requests under way.
# Over HTTP/2 a page asks for all its files at once, so it leaves room for 300 sockets and a school that is loading.
limit_conn cavemates_callers 2000;
limit_conn_status 429;
error_page 429 = @too_many;
# A connection counts only once its headers have come.
client_header_timeout 15s;

location @too_many {
  types {}
  default_type application/json;
  add_header Retry-After 5 always;
  return 429 '{"error":"This address has too many connections to this server.","reason":"tooManyConnections"}';
}

proxy_http_version 1.1;
proxy_set_header Upgrade $http_upgrade;
proxy_set_header Connection $cavemates_connection;
proxy_set_header Host $http_host;
# Replaced rather than added to, so that nothing a caller writes is believed.
proxy_set_header X-Forwarded-For $remote_addr;
proxy_set_header X-Forwarded-Host $http_host;
proxy_set_header X-Forwarded-Proto $scheme;
proxy_connect_timeout 1s;
# A socket is pinged every few seconds.
proxy_read_timeout 60s;
