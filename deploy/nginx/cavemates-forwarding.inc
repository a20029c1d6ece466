# How requests and sockets are passed on to Cavemates. Both sites include it, from nginx's own folder.

access_log /var/log/nginx/access.log cavemates;
# At the usual level, each failed request is logged whole, with any code in it.
error_log /var/log/nginx/error.log crit;
server_tokens off;

# Above --max-upload-bytes, so that it is Cavemates that explains the limit.
client_max_body_size 2m;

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
