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
# A connection counts only once its headers have come.
client_header_timeout 15s;

# A person gets a page that tries again by itself, and a program gets JSON.
error_page 429 = @too_many_$cavemates_format;
error_page 502 504 = @no_server_$cavemates_format;

location @too_many_html {
  types {}
  default_type text/html;
  add_header Retry-After 5 always;
  return 429 '$cavemates_page_top
    <h1>Too many are connected from your network</h1><p>This page tries again by itself.</p>
    <div lang="zh-Hans"><h1>你所在的网络连接数太多了</h1><p>本页会自动重试。</p></div></main>';
}

location @no_server_html {
  types {}
  default_type text/html;
  return 503 '$cavemates_page_top
    <h1>The server cannot be reached</h1><p>It may be restarting. This page tries again by itself.</p>
    <div lang="zh-Hans"><h1>连不上服务器</h1><p>它可能正在重启。本页会自动重试。</p></div></main>';
}

location @no_server_json {
  types {}
  default_type application/json;
  return 503 '{"error":"No server answers just now. Try again in a moment.","reason":"noServer"}';
}

location @too_many_json {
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
